/**
 * Four cells of a form, as plain fields. A drop visits each cell many times, and a loop over them
 * costs more than the work in it. A smaller form repeats a cell, and a larger one goes on in `rest`.
 */
export interface Quad {
  readonly x0: number;
  readonly y0: number;
  readonly x1: number;
  readonly y1: number;
  readonly x2: number;
  readonly y2: number;
  readonly x3: number;
  readonly y3: number;
  readonly rest: Quad | null;
}

export function makeQuads(cells: readonly (readonly [x: number, y: number])[]): Quad {
  const first = cells[0]!;
  const [[x0, y0] = first, [x1, y1] = first, [x2, y2] = first, [x3, y3] = first, ...more] = cells;
  return { x0, y0, x1, y1, x2, y2, x3, y3, rest: more.length > 0 ? makeQuads(more) : null };
}
