import type { Board } from "../board.ts";
import { worstPiece } from "./hate.ts";
import { MersenneTwister } from "./mersenne-twister.ts";
import { HEIGHT, PIECE_COUNT, WIDTH } from "./pieces.ts";
import type { Rules } from "./rules.ts";

const LARGEST_PERCENT_DRAW = 99;

/** Everything that chance decides: the garbage and the queue of pieces, from one stream. */
export class Dealer {
  /** The queue as a ring, so that moving it on moves nothing. */
  #ring: number[] = [0];
  /** Where in the ring the first preview is. */
  #front = 1;
  readonly #rules: Rules;
  readonly #isCyclic: boolean;
  readonly #random: MersenneTwister;
  #cyclePosition = 0;

  constructor(rules: Rules, seed: number) {
    this.#rules = rules;
    this.#isCyclic = seed === 0;
    this.#random = new MersenneTwister(seed);
  }

  /** Piece indexes: the last to spawn, then the previews. */
  get queue(): number[] {
    const ring = this.#ring;
    const head = this.#front - 1 + ring.length;
    return ring.map((_, place) => ring[(head + place) % ring.length]!);
  }

  get firstPreview(): number {
    return this.#ring[this.#front]!;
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
    while (this.#ring.length < this.#rules.queueLength) this.#ring.push(this.#draw());
  }

  /** Moves the queue on, and returns the piece that now comes into play. */
  dealNext(board: Board): number {
    const ring = this.#ring;
    const front = this.#front;
    const { hate } = this.#rules;
    const dealt = hate ? worstPiece(board.cells) : this.#draw();
    ring[(front === 0 ? ring.length : front) - 1] = dealt;
    this.#front = front + 1 === ring.length ? 0 : front + 1;
    return hate ? dealt : ring[front]!;
  }

  /** The pieces that follow the previews, over and over; null where they are not fixed. */
  comingCycle(): number[] | null {
    if (!this.#isCyclic || this.#rules.hate) return null;
    const { cycle } = this.#rules;
    return [...cycle.slice(this.#cyclePosition), ...cycle.slice(0, this.#cyclePosition)];
  }

  copyFrom(other: Dealer): void {
    this.#ring = [...other.#ring];
    this.#front = other.#front;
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
