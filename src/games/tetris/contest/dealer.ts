import type { Board } from "../board.ts";
import { worstPiece } from "./hate.ts";
import { MersenneTwister } from "./mersenne-twister.ts";
import { HEIGHT, PIECE_COUNT, WIDTH } from "./pieces.ts";
import type { Rules } from "./rules.ts";

const LARGEST_PERCENT_DRAW = 99;

/** Everything that chance decides: the garbage and the queue of pieces, from one stream. */
export class Dealer {
  /** The last pieces drawn, in a ring whose length is a power of two, so that nothing need move. */
  #ring: number[];
  /** Where in the ring the last piece to spawn is. */
  #head = 0;
  readonly #rules: Rules;
  readonly #isCyclic: boolean;
  readonly #random: MersenneTwister;
  #cyclePosition = 0;

  constructor(rules: Rules, seed: number) {
    this.#rules = rules;
    this.#ring = Array.from({ length: 2 ** Math.ceil(Math.log2(rules.queueLength)) }, () => 0);
    this.#isCyclic = seed === 0;
    this.#random = new MersenneTwister(seed);
  }

  /** Piece indexes: the last to spawn, then the previews. */
  get queue(): number[] {
    const queue: number[] = [];
    while (queue.length < this.#rules.queueLength) queue.push(this.pieceAt(queue.length));
    return queue;
  }

  pieceAt(place: number): number {
    return this.#ring[this.#slotOf(place)]!;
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
    for (let place = 1; place < this.#rules.queueLength; place++) this.#ring[place] = this.#draw();
  }

  /** Moves the queue on, and returns the piece that now comes into play. */
  dealNext(board: Board): number {
    const { hate, queueLength } = this.#rules;
    const dealt = hate ? worstPiece(board.cells) : this.#draw();
    this.#head = this.#slotOf(1);
    this.#ring[this.#slotOf(queueLength - 1)] = dealt;
    return hate ? dealt : this.#ring[this.#head]!;
  }

  /** The pieces that follow the previews, over and over; null where they are not fixed. */
  comingCycle(): number[] | null {
    if (!this.#isCyclic || this.#rules.hate) return null;
    const { cycle } = this.#rules;
    return [...cycle.slice(this.#cyclePosition), ...cycle.slice(0, this.#cyclePosition)];
  }

  copyFrom(other: Dealer): void {
    this.#ring = [...other.#ring];
    this.#head = other.#head;
    this.#random.copyFrom(other.#random);
    this.#cyclePosition = other.#cyclePosition;
  }

  #slotOf(place: number): number {
    return (this.#head + place) & (this.#ring.length - 1);
  }

  #draw(): number {
    return this.#isCyclic ? this.#nextOfCycle() : this.#random.int(1, PIECE_COUNT);
  }

  #nextOfCycle(): number {
    const { cycle } = this.#rules;
    const piece = cycle[this.#cyclePosition]!;
    this.#cyclePosition = (this.#cyclePosition + 1) % cycle.length;
    return piece;
  }
}
