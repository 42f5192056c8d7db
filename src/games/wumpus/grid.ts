export const DIRECTIONS = ["up", "down", "left", "right"] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** [row, col], from the top left. Inside the engine a cell is one number, row * cols + col. */
export type Position = [row: number, col: number];

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

export const OFF_MAP = -1;

export function cellAt({ cols }: Size, position: Position): number {
  return position[0] * cols + position[1];
}

export function positionOf({ cols }: Size, cell: number): Position {
  return [Math.floor(cell / cols), cell % cols];
}

export function showPosition([row, col]: Position): string {
  return `(${row},${col})`;
}

export function allCells({ rows, cols }: Size): number[] {
  return Array.from({ length: rows * cols }, (_, cell) => cell);
}

/** The next cell in a direction, or OFF_MAP. */
export function stepFrom({ rows, cols }: Size, cell: number, direction: Direction): number {
  if (direction === "up") return cell >= cols ? cell - cols : OFF_MAP;
  if (direction === "down") return cell + cols < rows * cols ? cell + cols : OFF_MAP;
  if (direction === "left") return cell % cols > 0 ? cell - 1 : OFF_MAP;
  return cell % cols < cols - 1 ? cell + 1 : OFF_MAP;
}

/** The way from a cell to one of its neighbours. */
export function directionTo(size: Size, cell: number, neighbour: number): Direction {
  return DIRECTIONS.find((direction) => stepFrom(size, cell, direction) === neighbour)!;
}

export type Neighbours = readonly (readonly number[])[];

const neighboursBySize: Neighbours[][] = [];

/** Each cell's orthogonal neighbours. Worked out once for each size. */
export function neighboursIn(size: Size): Neighbours {
  const byCols = (neighboursBySize[size.rows] ??= []);
  return (byCols[size.cols] ??= allCells(size).map((cell) =>
    DIRECTIONS.map((way) => stepFrom(size, cell, way)).filter((next) => next !== OFF_MAP),
  ));
}

/** The cells that can be walked to from `start` over cells that are open, `start` among them. */
export function reachableFrom(
  size: Size,
  start: number,
  isOpen: (cell: number) => boolean,
): number[] {
  const neighbours = neighboursIn(size);
  const isReached = new Uint8Array(neighbours.length);
  const reached = [start];
  isReached[start] = 1;
  for (const cell of reached) {
    for (const next of neighbours[cell]!) {
      if (isReached[next] || !isOpen(next)) continue;
      isReached[next] = 1;
      reached.push(next);
    }
  }
  return reached;
}

/** One letter a cell, as a string a row. */
export function lettersToRows({ cols }: Size, letters: readonly string[]): string[] {
  const rows: string[] = [];
  for (let first = 0; first < letters.length; first += cols) {
    let row = "";
    for (let cell = first; cell < first + cols; cell++) row += letters[cell];
    rows.push(row);
  }
  return rows;
}
