import { makeForm, type Offset, type Piece } from "../piece.ts";

export const WIDTH = 10;
export const HEIGHT = 22;
export const SPAWN_X = 5;
export const SPAWN_Y = 1;
/** A piece that has spawned turns and shifts within this many rows from the top. */
export const SPAWN_ROWS = 4;
export const PIECE_COUNT = 7;

function makePiece(id: number, name: string, directions: number, cells: readonly Offset[]): Piece {
  const forms = [makeForm(cells)];
  while (forms.length < directions) {
    // Subtracting from 0 avoids the -0 that negation gives.
    forms.push(makeForm(forms.at(-1)!.cells.map(([x, y]) => [0 - y, x])));
  }
  return { id, name, forms };
}

/**
 * By index, with cells in the order that controllers get them. Index 0 is the empty piece that
 * stands in after a blocked spawn: all its cells are its pivot, and it writes 0.
 */
// prettier-ignore
export const PIECES: readonly Piece[] = [
  makePiece(0, "None", 4, [[0, 0], [0, 0], [0, 0], [0, 0]]),
  makePiece(1, "I", 2, [[0, -1], [0, 0], [0, 1], [0, 2]]),
  makePiece(2, "L", 4, [[0, -1], [0, 0], [0, 1], [1, 1]]),
  makePiece(3, "J", 4, [[0, -1], [0, 0], [0, 1], [-1, 1]]),
  makePiece(4, "T", 4, [[0, -1], [0, 0], [0, 1], [1, 0]]),
  makePiece(5, "O", 1, [[0, 0], [0, -1], [1, 0], [1, -1]]),
  makePiece(6, "S", 2, [[0, 0], [0, -1], [-1, 0], [1, -1]]),
  makePiece(7, "Z", 2, [[0, 0], [0, -1], [1, 0], [-1, -1]]),
];

export const I_PIECE = 1;
export const NO_PIECE = PIECES[0]!;
export const REAL_PIECES = PIECES.slice(1);

/** The original's colours for pieces 1 to 7. */
export const PIECE_COLORS: readonly number[] = [
  0xcc6666, 0x66cc66, 0x6666cc, 0xcccc66, 0xcc66cc, 0x66cccc, 0xdaaa00,
];
