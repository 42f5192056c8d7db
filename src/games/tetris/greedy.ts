import { Dellacherie } from "./dellacherie.ts";
import type { FallingPiece } from "./falling-piece.ts";
import { forEachPlacement, type Placement } from "./placements.ts";
import { Stack } from "./stack.ts";

/** Dellacherie's player, for every ruleset: it tries each placement of the one piece in play. */
export class GreedyPlanner {
  readonly #stack: Stack;
  readonly #judge: Dellacherie;

  constructor(width: number, height: number) {
    this.#stack = new Stack(width, height);
    this.#judge = new Dellacherie(this.#stack);
  }

  bestPlacement(cells: ArrayLike<number>, piece: FallingPiece): Placement {
    this.#stack.load(cells);
    this.#judge.prepare();
    let best: Placement = { direction: piece.direction, x: piece.x };
    let bestValue = -Infinity;
    forEachPlacement(this.#stack, piece, (direction, x, form) => {
      const value = this.#judge.valueAt(form, x, this.#stack.landingY(form, x, piece.y));
      if (value > bestValue) {
        bestValue = value;
        best = { direction, x };
      }
    });
    return best;
  }
}
