import { lowestBit } from "./bits.ts";
import type { Form } from "./piece.ts";
import type { Quad } from "./quad.ts";

/** `Math.min` without its branch, which the processor could not foresee. */
const lesser = (one: number, other: number): number => {
  const excess = one - other;
  return other + (excess & (excess >> 31));
};

/** The index of the first filled cell, or the length. It looks at four at a time, for speed. */
function firstFilled(cells: ArrayLike<number>): number {
  const { length } = cells;
  let at = 0;
  while (at + 3 < length && (cells[at]! | cells[at + 1]! | cells[at + 2]! | cells[at + 3]!) === 0) {
    at += 4;
  }
  while (at < length && cells[at] === 0) at++;
  return at;
}

/**
 * Which cells of a board are filled, as one bit mask a row. (0, 0) is the top left.
 * It has no colours: it is what a bot needs to find where a piece can go.
 *
 * Here and in the other classes of a step, fields that the constructor sets are `declare`d. Else they
 * would start as undefined, and V8 would check their type at every read.
 */
export class Stack {
  declare readonly width: number;
  declare readonly height: number;
  /** Bit x of `rows[y]` is set where (x, y) is filled. */
  declare readonly rows: Int32Array;
  declare readonly fullRow: number;
  /** No cell is filled above this row. It is `height` on an empty board. */
  declare top: number;
  /** For each column, the y of its highest filled cell; `height` if it has none. */
  declare protected readonly surface: Int32Array;

  /** `width` is at most 30, so that a row is a small integer. */
  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.rows = new Int32Array(height);
    this.fullRow = (1 << width) - 1;
    this.top = height;
    this.surface = new Int32Array(width).fill(height);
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
    const { surface } = this;
    let resting = this.height;
    for (let quad: Quad | null = form.quad; quad !== null; quad = quad.rest) {
      const first = lesser(surface[x + quad.x0]! - quad.y0, surface[x + quad.x1]! - quad.y1);
      const second = lesser(surface[x + quad.x2]! - quad.y2, surface[x + quad.x3]! - quad.y3);
      resting = lesser(resting, lesser(first, second) - 1);
    }
    return resting >= y ? resting : this.#landingUnderOverhang(form, x, y);
  }

  /** Takes the filled cells from a flat array, as an observation gives them. */
  load(cells: ArrayLike<number>): void {
    const { rows, width, height } = this;
    const top = Math.floor(firstFilled(cells) / width);
    for (let y = this.top; y < top; y++) rows[y] = 0;
    for (let y = top; y < height; y++) {
      let row = 0;
      for (let x = 0; x < width; x++) row |= Number(cells[y * width + x] !== 0) << x;
      rows[y] = row;
    }
    this.top = top;
    this.measureSurface();
  }

  protected raiseSurface(x: number, y: number): void {
    this.surface[x] = lesser(this.surface[x]!, y);
  }

  protected raiseTop(y: number): void {
    this.top = lesser(this.top, y);
  }

  protected measureSurface(): void {
    const { rows, surface, height } = this;
    let unseen = this.fullRow;
    for (let y = this.top; unseen !== 0; y++) {
      const met = y < height ? rows[y]! & unseen : unseen;
      for (let left = met; left !== 0; left &= left - 1) surface[lowestBit(left)] = y;
      unseen ^= met;
    }
  }

  #landingUnderOverhang(form: Form, x: number, y: number): number {
    const lowest = this.height - 1 - form.bottom;
    let resting = y;
    while (resting < lowest && !this.#overlaps(form, x, resting + 1)) resting++;
    return resting;
  }

  #overlaps(form: Form, x: number, y: number): boolean {
    const { rows } = this;
    let met = 0;
    for (let quad: Quad | null = form.quad; quad !== null; quad = quad.rest) {
      met |= (rows[y + quad.y0]! >> (x + quad.x0)) | (rows[y + quad.y1]! >> (x + quad.x1));
      met |= (rows[y + quad.y2]! >> (x + quad.x2)) | (rows[y + quad.y3]! >> (x + quad.x3));
    }
    return (met & 1) === 1;
  }
}
