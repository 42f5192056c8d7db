import { lowestBit } from "../bits.ts";
import type { Form, Piece } from "../piece.ts";

/** A column's mask is a small integer, which leaves room for this many rows. */
export const MOST_ROWS = 29;

/** One form of a piece over one column of the board, laid out for `Columns`. */
export interface Drop {
  readonly piece: Piece;
  readonly form: Form;
  readonly direction: number;
  /** The piece's own x, as a move gives it. */
  readonly x: number;
  /** The board's column under the form's left edge. */
  readonly left: number;
  readonly height: number;
  /** The columns of an empty board after this drop. */
  readonly onFloor: Int32Array;
  /** For each column of the form, how far its lowest cell is above the form's lowest row. */
  readonly undersides: readonly number[];
}

/** The underside of a column that a custom shape leaves empty: too high to rest on anything. */
const NO_UNDERSIDE = MOST_ROWS;

/** Every way to drop a piece between the walls: by form, and then by column. */
export function dropsOf(piece: Piece, width: number): Drop[][] {
  return piece.forms.flatMap((form, direction) => {
    if (form.right - form.left >= width) return [];
    const masks = columnMasks(form);
    const undersides = masks.map((mask) => (mask === 0 ? NO_UNDERSIDE : lowestBit(mask)));
    const height = form.rows.length;
    const drops = Array.from({ length: width - masks.length + 1 }, (_, left) => {
      const onFloor = new Int32Array(width);
      onFloor.set(masks, left);
      return { piece, form, direction, x: left - form.left, left, height, onFloor, undersides };
    });
    return [drops];
  });
}

function columnMasks({ cells, left, right, bottom }: Form): number[] {
  const masks = Array.from({ length: right - left + 1 }, () => 0);
  for (const [x, y] of cells) masks[x - left]! |= 1 << (bottom - y);
  return masks;
}
