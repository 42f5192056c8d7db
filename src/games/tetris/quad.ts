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

const CELLS_PER_QUAD = 4;

export function makeQuads(cells: readonly (readonly [x: number, y: number])[], from = 0): Quad {
  const first = cells[from]!;
  const next = from + CELLS_PER_QUAD;
  const [[x0, y0] = first, [x1, y1] = first, [x2, y2] = first, [x3, y3] = first] = cells.slice(
    from,
    next,
  );
  const rest = next < cells.length ? makeQuads(cells, next) : null;
  return { x0, y0, x1, y1, x2, y2, x3, y3, rest };
}
