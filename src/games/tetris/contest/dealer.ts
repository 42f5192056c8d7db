import type { Board } from "../board.ts";
import { worstPiece } from "./hate.ts";
import { MersenneTwister } from "./mersenne-twister.ts";
import { HEIGHT, PIECE_COUNT, WIDTH } from "./pieces.ts";
import type { Rules } from "./rules.ts";

const LARGEST_PERCENT_DRAW = 99;

/** Everything that chance decides: the garbage and the queue of pieces, from one stream. */
export class Dealer {
  /** Piece indexes: the last to spawn, then the previews. */
  readonly queue: number[] = [0];
  readonly #rules: Rules;
  readonly #isCyclic: boolean;
  readonly #random: MersenneTwister;
  #cyclePosition = 0;

  constructor(rules: Rules, seed: number) {
    this.#rules = rules;
    this.#isCyclic = seed === 0;
    this.#random = new MersenneTwister(seed);
  }

  layGarbage(board: Board): void {
    const { garbageRows, garbagePercent } = this.#rules;
    for (let y = HEIGHT - garbageRows; y < HEIGHT; y++) {
      for (let x = 0; x < WIDTH; x++) {
        if (this.#random.int(1, LARGEST_PERCENT_DRAW) <= garbagePercent) {
          board.setCell(x, y, this.#random.int(1, PIECE_COUNT));
        }
      }
    }
  }

  dealPreviews(): void {
    while (this.queue.length < this.#rules.queueLength) this.queue.push(this.#draw());
  }

  /** Moves the queue on, and returns the piece that now comes into play. */
  dealNext(board: Board): number {
    const { queue } = this;
    const last = queue.length - 1;
    for (let place = 0; place < last; place++) queue[place] = queue[place + 1]!;
    if (this.#rules.hate) {
      queue[last] = worstPiece(board.cells);
      return queue[last];
    }
    queue[last] = this.#draw();
    return queue[0]!;
  }

  /** The pieces that follow the previews, over and over; null where they are not fixed. */
  comingCycle(): number[] | null {
    if (!this.#isCyclic || this.#rules.hate) return null;
    const { cycle } = this.#rules;
    return [...cycle.slice(this.#cyclePosition), ...cycle.slice(0, this.#cyclePosition)];
  }

  copyFrom(other: Dealer): void {
    this.queue.splice(0, this.queue.length, ...other.queue);
    this.#random.copyFrom(other.#random);
    this.#cyclePosition = other.#cyclePosition;
  }

  #draw(): number {
    if (!this.#isCyclic) return this.#random.int(1, PIECE_COUNT);
    const { cycle } = this.#rules;
    const piece = cycle[this.#cyclePosition]!;
    this.#cyclePosition = (this.#cyclePosition + 1) % cycle.length;
    return piece;
  }
}
