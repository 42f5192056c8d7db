import type { Form } from "./piece.ts";
import { Stack } from "./stack.ts";

const NO_ROWS: readonly number[] = [];

/** The board of every ruleset: a stack that also knows which piece filled each cell. */
export class Board extends Stack {
  /** Cell (x, y) is at `x + y * width`: 0 if empty, else a piece's id. */
  readonly cells: Uint8Array;
  /** The rows that have been removed since a piece was last written, from the top down. */
  removedRows = NO_ROWS;

  constructor(width: number, height: number) {
    super(width, height);
    this.cells = new Uint8Array(width * height);
  }

  setCell(x: number, y: number, id: number): void {
    this.cells[x + y * this.width] = id;
    if (id === 0) {
      this.rows[y]! &= ~(1 << x);
    } else {
      this.rows[y]! |= 1 << x;
      this.top = Math.min(this.top, y);
    }
  }

  /** Writes `id` into the form's cells, over whatever is there. */
  write(form: Form, x: number, y: number, id: number): void {
    this.removedRows = NO_ROWS;
    for (const cell of form.cells) this.setCell(x + cell[0], y + cell[1], id);
  }

  clear(): void {
    this.cells.fill(0);
    this.rows.fill(0);
    this.top = this.height;
  }

  copyFrom(other: Board): void {
    this.copyRows(other);
    this.cells.set(other.cells);
    this.removedRows = other.removedRows;
  }

  /** The cells as a plain array, for an observation. */
  toArray(): number[] {
    // oxlint-disable-next-line unicorn/no-new-array -- many times faster than Array.from
    const cells = new Array<number>(this.cells.length);
    for (let index = 0; index < cells.length; index++) cells[index] = this.cells[index]!;
    return cells;
  }

  protected override removeRow(removed: number): void {
    const firstCell = this.top * this.width;
    this.cells.copyWithin(firstCell + this.width, firstCell, removed * this.width);
    this.cells.fill(0, firstCell, firstCell + this.width);
    this.removedRows = [...this.removedRows, removed];
    super.removeRow(removed);
  }
}
