import { bitCounterFor } from "./bits.ts";
import type { Form } from "./piece.ts";
import type { Stack } from "./stack.ts";

// Pierre Dellacherie's six features of a placement. Walls and floor count as filled.

/** For each row from the floor to the middle of the piece. */
const LANDING_HEIGHT = -1;
/** For the rows that the piece fills, times its own cells in them. */
const ERODED_CELL = 1;
/** For each change between filled and empty along a row. */
const ROW_TRANSITION = -1;
/** The same up a column. */
const COLUMN_TRANSITION = -1;
/** For each empty cell with a filled one somewhere above it. */
const HOLE = -4;
/** For each empty cell between two filled ones, times the depth of the shaft from it down. */
const WELL = -1;

const TRANSITIONS_OF_EMPTY_ROW = 2;

/**
 * Values placements on one stack. A row's value depends only on the rows under it, so they are
 * counted from the floor, which is level 0, and those under the piece are summed once for all.
 */
export class Dellacherie {
  readonly #stack: Stack;
  readonly #countBits: (mask: number) => number;
  readonly #rows: Int32Array;
  /** The same with the piece, from `#firstChanged` up. */
  readonly #trialRows: Int32Array;
  #firstChanged = 0;
  /** The value of all the rows up to each level. */
  readonly #valueUpTo: Int32Array;

  constructor(stack: Stack) {
    this.#stack = stack;
    this.#countBits = bitCounterFor(stack.width + 1);
    this.#rows = new Int32Array(stack.height + 1);
    this.#trialRows = new Int32Array(stack.height + 1);
    this.#valueUpTo = new Int32Array(stack.height + 1);
  }

  /** Call this whenever the stack has changed. */
  prepare(): void {
    const { rows, height, top, fullRow } = this.#stack;
    this.#rows.fill(0);
    this.#rows[0] = fullRow;
    this.#firstChanged = height + 1;
    for (let level = 1; level <= height - top; level++) {
      const row = rows[height - level]!;
      this.#rows[level] = row;
      this.#valueUpTo[level] = this.#valueUpTo[level - 1]! + this.#rowValue(row, level);
    }
  }

  /** Of the form at rest at (x, y), once the full rows have gone. */
  valueAt(form: Form, x: number, y: number): number {
    const { height, top, fullRow } = this.#stack;
    const first = height - y - form.bottom;
    const last = height - Math.min(top, y + form.top);
    this.#firstChanged = first;
    let value = this.#valueUpTo[first - 1]!;
    let fullRows = 0;
    let ownCells = 0;
    for (let level = first, own = form.rows.length - 1; level <= last; level++, own--) {
      const added = own >= 0 ? form.rows[own]! << (x + form.left) : 0;
      const row = this.#rows[level]! | added;
      if (row === fullRow) {
        fullRows++;
        ownCells += this.#countBits(added);
      } else {
        this.#trialRows[level - fullRows] = row;
        value += this.#rowValue(row, level - fullRows);
      }
    }
    const topLevel = last - fullRows;
    return (
      value +
      COLUMN_TRANSITION * this.#countBits(this.#rowAt(topLevel)) +
      ROW_TRANSITION * TRANSITIONS_OF_EMPTY_ROW * (height - topLevel) +
      ERODED_CELL * fullRows * ownCells +
      LANDING_HEIGHT * (first + (form.rows.length - 1) / 2)
    );
  }

  #rowValue(row: number, level: number): number {
    const countBits = this.#countBits;
    const under = this.#rowAt(level - 1);
    const withLeftWall = (row << 1) | 1;
    const withRightWall = row | (this.#stack.fullRow + 1);
    const wells = ~row & withLeftWall & (withRightWall >> 1);
    let value =
      ROW_TRANSITION * countBits(withLeftWall ^ withRightWall) +
      COLUMN_TRANSITION * countBits(row ^ under) +
      WELL * countBits(wells);
    // Follows the empty cells down, both under filled ones and under wells.
    for (let shafts = (row | wells) & ~under, below = level - 2; shafts !== 0; below--) {
      value += HOLE * countBits(shafts & row) + WELL * countBits(shafts & wells);
      shafts &= ~this.#rowAt(below);
    }
    return value;
  }

  #rowAt(level: number): number {
    return level < this.#firstChanged ? this.#rows[level]! : this.#trialRows[level]!;
  }
}
