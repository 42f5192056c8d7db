import type { Random } from "../../core/random.ts";
import { Cell, type Field } from "./field.ts";

/** After this many misses the field is crowded, and listing its free cells is quicker. */
const BLIND_TRIES = 32;

/** In endless play, puts eaten food back on a free cell that the snake can reach. */
export class FoodSupply {
  readonly #region: readonly number[];
  readonly #random: Random;

  constructor(region: readonly number[], random: Random) {
    this.#region = region;
    this.#random = random;
  }

  /** Returns false if no cell is free. */
  replenish({ cells }: Field): boolean {
    const isFree = (cell: number): boolean =>
      cells[cell] === Cell.empty || cells[cell] === Cell.trail;
    let cell = this.#random.pick(this.#region);
    for (let tries = 1; tries < BLIND_TRIES && !isFree(cell); tries++) {
      cell = this.#random.pick(this.#region);
    }
    if (!isFree(cell)) {
      const free = this.#region.filter(isFree);
      if (free.length === 0) return false;
      cell = this.#random.pick(free);
    }
    cells[cell] = Cell.food;
    return true;
  }

  clone(): FoodSupply {
    return new FoodSupply(this.#region, this.#random.clone());
  }
}
