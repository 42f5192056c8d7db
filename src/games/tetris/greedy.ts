import type { FallingPiece } from "./falling-piece.ts";
import * as features from "./features.ts";
import type { Form } from "./piece.ts";
import { forEachPlacement } from "./placements.ts";
import { Stack } from "./stack.ts";

const WEIGHTS = {
  landingHeight: -1,
  erodedCells: 1,
  rowTransitions: -1,
  columnTransitions: -1,
  holes: -4,
  wells: -1,
};

export interface Placement {
  readonly direction: number;
  readonly x: number;
}

/** Dellacherie's player, for every ruleset: it tries each placement of the one piece in play. */
export class GreedyPlanner {
  readonly #stack: Stack;
  readonly #trial: Stack;

  constructor(width: number, height: number) {
    this.#stack = new Stack(width, height);
    this.#trial = new Stack(width, height);
  }

  bestPlacement(cells: ArrayLike<number>, piece: FallingPiece): Placement {
    this.#stack.load(cells);
    let best: Placement = { direction: piece.direction, x: piece.x };
    let bestValue = -Infinity;
    forEachPlacement(this.#stack, piece, (direction, x, form) => {
      const value = this.#valueOf(form, x, this.#stack.landingY(form, x, piece.y));
      if (value > bestValue) {
        bestValue = value;
        best = { direction, x };
      }
    });
    return best;
  }

  #valueOf(form: Form, x: number, y: number): number {
    const trial = this.#trial;
    trial.copyRows(this.#stack);
    trial.place(form, x, y);
    const erodedCells = features.erodedCells(trial, form, y);
    if (erodedCells > 0) trial.clearFullRows();
    return (
      WEIGHTS.landingHeight * features.landingHeight(trial, form, y) +
      WEIGHTS.erodedCells * erodedCells +
      WEIGHTS.rowTransitions * features.rowTransitions(trial) +
      WEIGHTS.columnTransitions * features.columnTransitions(trial) +
      WEIGHTS.holes * features.holes(trial) +
      WEIGHTS.wells * features.wells(trial)
    );
  }
}
