import { heightOf } from "../bits.ts";
import type { Columns } from "./columns.ts";
import { MOST_ROWS, type Drop } from "./drops.ts";

/** Finds all the columns at which a form lies flush on a board, with no gap beneath it, at once. */
export class Surface {
  /** For each rise from `-MOST_ROWS` up, a bit for each column whose right neighbour is so high. */
  readonly #columnsByRise = new Int32Array(2 * MOST_ROWS + 1);
  /** The entries above that are in use. */
  readonly #rises: Int32Array;

  constructor(width: number) {
    this.#rises = new Int32Array(width - 1);
  }

  measure({ masks }: Columns): void {
    const columnsByRise = this.#columnsByRise;
    const rises = this.#rises;
    for (let x = 0; x < rises.length; x++) columnsByRise[rises[x]!] = 0;
    for (let x = 0; x < rises.length; x++) {
      const rise = MOST_ROWS + heightOf(masks[x + 1]!) - heightOf(masks[x]!);
      rises[x] = rise;
      columnsByRise[rise]! |= 1 << x;
    }
  }

  /** A bit for each column over which the left edge of the drop's form would lie flush. */
  flushColumns({ undersides }: Drop): number {
    let columns = -1;
    for (let column = 1; column < undersides.length; column++) {
      const rise = undersides[column]! - undersides[column - 1]!;
      columns &= this.#columnsByRise[MOST_ROWS + rise]! >> (column - 1);
    }
    return columns;
  }
}
