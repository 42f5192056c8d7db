import { makeQuads, type Quad } from "./quad.ts";

/** [x, y] from a piece's position; x grows right and y grows down. */
export type Offset = readonly [x: number, y: number];

/** One orientation of a piece. */
export interface Form {
  readonly cells: readonly Offset[];
  /** The same, for the board's quickest work. */
  readonly quad: Quad;
  /** The smallest and largest offsets among its cells. */
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  /** A bit mask for each row from `top` to `bottom`; bit 0 is the column at `left`. */
  readonly rows: readonly number[];
}

export interface Piece {
  /** What its cells hold on the board. */
  readonly id: number;
  readonly name: string;
  /** Its distinct orientations, each a clockwise quarter turn from the one before. */
  readonly forms: readonly Form[];
}

export const DIRECTIONS = 4;

export function makeForm(cells: readonly Offset[]): Form {
  const xs = cells.map(([x]) => x);
  const ys = cells.map(([, y]) => y);
  const left = Math.min(...xs);
  const top = Math.min(...ys);
  const bottom = Math.max(...ys);
  const rows = Array.from({ length: bottom - top + 1 }, () => 0);
  for (const [x, y] of cells) rows[y - top]! |= 1 << (x - left);
  return { cells, quad: makeQuads(cells), left, right: Math.max(...xs), top, bottom, rows };
}

export function formOf(piece: Piece, direction: number): Form {
  // A piece has one, two or four forms, so this is the remainder, without a division.
  return piece.forms[direction & (piece.forms.length - 1)]!;
}
