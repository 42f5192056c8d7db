import type { Form } from "./piece.ts";

/**
 * Which cells of a board are filled, as one bit mask a row. (0, 0) is the top left.
 * It has no colours, so a bot can copy it cheaply to try a move.
 */
export class Stack {
  readonly width: number;
  readonly height: number;
  /** Bit x of `rows[y]` is set where (x, y) is filled. */
  readonly rows: Int32Array;
  readonly fullRow: number;
  /** No cell is filled above this row. It is `height` on an empty board. */
  top: number;

  /** `width` is at most 30, so that a row is a small integer. */
  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.rows = new Int32Array(height);
    this.fullRow = 2 ** width - 1;
    this.top = height;
  }

  get isEmpty(): boolean {
    for (let y = this.top; y < this.height; y++) {
      if (this.rows[y] !== 0) return false;
    }
    return true;
  }

  isFilled(x: number, y: number): boolean {
    return ((this.rows[y]! >> x) & 1) === 1;
  }

  /** Whether every cell of the form is inside the board and empty. */
  fits(form: Form, x: number, y: number): boolean {
    if (x + form.left < 0 || x + form.right >= this.width) return false;
    if (y + form.top < 0 || y + form.bottom >= this.height) return false;
    return y + form.bottom < this.top || !this.#overlaps(form, x, y);
  }

  /** The y at which the form comes to rest when it falls straight from (x, y). */
  landingY(form: Form, x: number, y: number): number {
    const lowest = this.height - 1 - form.bottom;
    let resting = Math.max(y, this.top - 1 - form.bottom);
    while (resting < lowest && !this.#overlaps(form, x, resting + 1)) resting++;
    return resting;
  }

  /** Fills the form's cells, whatever is there. */
  place(form: Form, x: number, y: number): void {
    const firstRow = y + form.top;
    for (let row = 0; row < form.rows.length; row++) {
      this.rows[firstRow + row]! |= form.rows[row]! << (x + form.left);
    }
    this.top = Math.min(this.top, firstRow);
  }

  /** Removes the full rows, lets the rest fall, and returns how many went. */
  clearFullRows(): number {
    let cleared = 0;
    for (let y = this.top; y < this.height; y++) {
      if (this.rows[y] !== this.fullRow) continue;
      this.removeRow(y);
      cleared++;
    }
    return cleared;
  }

  /** Takes the filled cells from a flat array, as an observation gives them. */
  load(cells: ArrayLike<number>): void {
    this.top = this.height;
    for (let y = this.height - 1; y >= 0; y--) {
      let row = 0;
      for (let x = 0; x < this.width; x++) {
        if (cells[y * this.width + x] !== 0) row |= 1 << x;
      }
      this.rows[y] = row;
      if (row !== 0) this.top = y;
    }
  }

  /** Takes the filled cells of another stack of the same size. */
  copyRows(other: Stack): void {
    for (let y = Math.min(this.top, other.top); y < this.height; y++) {
      this.rows[y] = other.rows[y]!;
    }
    this.top = other.top;
  }

  protected removeRow(removed: number): void {
    for (let y = removed; y > this.top; y--) this.rows[y] = this.rows[y - 1]!;
    this.rows[this.top++] = 0;
  }

  #overlaps(form: Form, x: number, y: number): boolean {
    const firstRow = y + form.top;
    const shift = x + form.left;
    for (let row = form.rows.length - 1; row >= 0; row--) {
      if ((this.rows[firstRow + row]! & (form.rows[row]! << shift)) !== 0) return true;
    }
    return false;
  }
}
