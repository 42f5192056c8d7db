import type { Stack } from "../stack.ts";
import { heightOf } from "../bits.ts";
import type { Drop } from "./drops.ts";

const HASH_MULTIPLIER = 0x9e3779b1 | 0;

/**
 * The board as the search sees it: one bit mask a column, with bit 0 on the floor. A column's
 * height and holes then take one instruction each, and a drop needs no scan.
 */
export class Columns {
  readonly width: number;
  readonly masks: Int32Array;
  /** How many cells are filled. */
  cells = 0;

  constructor(width: number) {
    this.width = width;
    this.masks = new Int32Array(width);
  }

  /** Takes the filled cells of a stack, but for its lowest `skippedRows`. */
  load(stack: Stack, skippedRows = 0): void {
    const floor = stack.height - 1 - skippedRows;
    this.masks.fill(0);
    this.cells = 0;
    for (let y = stack.top; y <= floor; y++) {
      for (let x = 0; x < this.width; x++) {
        if (!stack.isFilled(x, y)) continue;
        this.masks[x]! |= 1 << (floor - y);
        this.cells++;
      }
    }
  }

  copyFrom(other: Columns): void {
    for (let x = 0; x < this.width; x++) this.masks[x] = other.masks[x]!;
    this.cells = other.cells;
  }

  /** Whether any empty cell lies under a filled one. */
  get hasHoles(): boolean {
    let covered = 0;
    for (let x = 0; x < this.width; x++) covered |= this.masks[x]! & (this.masks[x]! + 1);
    return covered !== 0;
  }

  /** The row on which a dropped form's lowest cell comes to rest. */
  restingRow({ left, undersides }: Drop): number {
    const { masks } = this;
    let obstacles = 0;
    for (let column = 0; column < undersides.length; column++) {
      obstacles |= masks[left + column]! >> undersides[column]!;
    }
    return heightOf(obstacles);
  }

  /** Becomes `before` with a form on `row` and the full rows gone. Returns how many went. */
  place(before: Columns, drop: Drop, row: number): number {
    const { masks, width } = this;
    const old = before.masks;
    const added = drop.onFloor;
    let fullRows = -1;
    for (let x = 0; x < width; x++) {
      const mask = old[x]! | (added[x]! << row);
      masks[x] = mask;
      fullRows &= mask;
    }
    this.cells = before.cells + drop.form.cells.length;
    return fullRows === 0 ? 0 : this.#removeRows(fullRows);
  }

  hash(salt: number): number {
    let hash = salt;
    for (let x = 0; x < this.width; x++) {
      hash = Math.imul(hash ^ (hash >>> 15), HASH_MULTIPLIER) ^ this.masks[x]!;
    }
    return Math.imul(hash ^ (hash >>> 15), HASH_MULTIPLIER);
  }

  #removeRows(rows: number): number {
    const { masks, width } = this;
    let removed = 0;
    for (let left = rows; left !== 0; removed++) {
      const below = (1 << (heightOf(left) - 1)) - 1;
      for (let x = 0; x < width; x++) masks[x] = (masks[x]! & below) | ((masks[x]! >> 1) & ~below);
      left &= below;
    }
    this.cells -= removed * width;
    return removed;
  }
}
