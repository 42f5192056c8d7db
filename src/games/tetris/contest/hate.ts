import type { Form, Piece } from "../piece.ts";
import { HEIGHT, REAL_PIECES, WIDTH } from "./pieces.ts";

// Hate mode's judge. It places pieces in its own way, not the board's, and scores depend on that.

const FULL_ROW_VALUE = 100;
const FIRST_JUDGED_ROW = 1;

/** The board with a candidate on it. One serves for all, since a spawn tries 162. */
const trial = new Uint8Array(WIDTH * HEIGHT);

/** The piece whose best placement is worth least; the lowest index on a tie. */
export function worstPiece(cells: Uint8Array): number {
  const values = REAL_PIECES.map((piece) => bestValue(cells, piece));
  return REAL_PIECES[values.indexOf(Math.min(...values))]!.id;
}

function bestValue(cells: Uint8Array, piece: Piece): number {
  let best = 0;
  for (const form of piece.forms) {
    for (let x = -form.left; x + form.right < WIDTH; x++) {
      best = Math.max(best, valueOf(withPieceDropped(cells, form, x)));
    }
  }
  return best;
}

function withPieceDropped(cells: Uint8Array, form: Form, x: number): Uint8Array {
  const scans = form.cells.map(([dx, dy]) => scanLength(cells, x + dx, dy));
  const drop = Math.min(HEIGHT, ...scans) - 1;
  trial.set(cells);
  for (const [dx, dy] of form.cells) {
    const index = x + dx + (dy + drop) * WIDTH;
    // As in a Python list, a negative index counts from the end.
    trial[index < 0 ? index + trial.length : index] = 1;
  }
  return trial;
}

function scanLength(cells: Uint8Array, x: number, fromY: number): number {
  let y = fromY;
  while (y < HEIGHT && (y < 0 || cells[x + y * WIDTH] === 0)) y++;
  return y - fromY;
}

function isFullRow(cells: Uint8Array, y: number): boolean {
  for (let x = 0; x < WIDTH; x++) {
    if (cells[x + y * WIDTH] === 0) return false;
  }
  return true;
}

function valueOf(cells: Uint8Array): number {
  let fullRows = 0;
  for (let y = FIRST_JUDGED_ROW; y < HEIGHT; y++) {
    if (isFullRow(cells, y)) fullRows++;
  }
  let holes = 0;
  let cellsOverHoles = 0;
  let tallest = 0;
  for (let x = 0; x < WIDTH; x++) {
    let emptyBelow = 0;
    let columnHoles = 0;
    for (let y = HEIGHT - 1; y >= FIRST_JUDGED_ROW; y--) {
      if (cells[x + y * WIDTH] === 0) {
        emptyBelow++;
        continue;
      }
      columnHoles = emptyBelow;
      if (emptyBelow > 0) cellsOverHoles++;
      tallest = Math.max(tallest, HEIGHT - y);
    }
    holes += columnHoles;
  }
  return FULL_ROW_VALUE * fullRows - holes - cellsOverHoles - (tallest - fullRows);
}
