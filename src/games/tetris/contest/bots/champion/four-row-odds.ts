import type { Columns } from "../../../champion/columns.ts";
import { NOTHING_HELD } from "../../../champion/position.ts";
import { Skyline } from "../../../champion/skyline.ts";
import { I_PIECE, PIECE_COUNT, PIECES, WIDTH } from "../../pieces.ts";
import { easeOfFilling, FOUR_ROWS, gapUnder, PIECE_CELLS, smallerGaps } from "./gaps.ts";

const MOST_FOURS_DUE = 2;
/** With more, a set of their sequences grows too large. */
const MOST_UNKNOWN_PIECES = 3;

/** A set of sequences of the pieces not yet shown, with one bit for each. */
type Futures = bigint;
const NO_FUTURES: Futures = 0n;

/** What is left to do: to fill a gap that spares the well, and to drop so many I pieces in that. */
interface Task {
  readonly gap: number;
  readonly foursDue: number;
  /** How many pieces all that takes. */
  readonly pieces: number;
}

/**
 * The chance, after a move, of an all-clear by four rows at once. It tries every way to lay the
 * pieces flush, for every sequence of the pieces not yet shown. A beam cannot find this: the chance
 * lies in how many different endings a move keeps open, not in the best of them.
 */
export class FourRowOdds {
  readonly #skyline = new Skyline(WIDTH);
  /** The futures in which a task can be done, by task and held piece, for the queue in hand. */
  readonly #known = new Map<number, Futures>();
  #queue: readonly number[] = [];
  /** How many pieces the whole task takes. */
  #pieces = 0;
  #piecesLeft = 0;

  /** Takes the known pieces after the move, and how many more the match has. */
  begin(queue: readonly number[], piecesLeft: number): void {
    this.#piecesLeft = piecesLeft;
    this.#queue = queue;
    this.#pieces = 0;
  }

  chanceAfter(columns: Columns, held: number): number {
    const skyline = this.#skyline;
    skyline.measure(columns);
    const foursDue = Math.max(1, Math.ceil(skyline.tallest / FOUR_ROWS));
    if (foursDue > MOST_FOURS_DUE) return 0;
    const lid = foursDue * FOUR_ROWS;
    const pieces = (lid * WIDTH - columns.cells) / PIECE_CELLS;
    const unknown = Math.max(0, pieces - this.#queue.length);
    if (skyline.holes > 0 || !Number.isInteger(pieces)) return 0;
    if (unknown > MOST_UNKNOWN_PIECES || pieces > this.#piecesLeft) return 0;
    if (pieces !== this.#pieces) this.#known.clear();
    this.#pieces = pieces;

    let futures = NO_FUTURES;
    for (let well = 0; well < WIDTH; well++) {
      const gap = skyline.heights[well] === 0 ? gapUnder(lid, skyline, well) : undefined;
      if (gap !== undefined) futures |= this.#futures({ gap, foursDue, pieces }, held);
    }
    return futures.toString(2).replaceAll("0", "").length / PIECE_COUNT ** unknown;
  }

  #futures(task: Task, held: number): Futures {
    if (task.pieces === 0) return 1n;
    if (easeOfFilling(task.gap) === 0) return NO_FUTURES;
    const key = (task.gap * PIECES.length + held) * MOST_FOURS_DUE + task.foursDue;
    let futures = this.#known.get(key);
    if (futures === undefined) {
      const piece = this.#queue[this.#pieces - task.pieces];
      futures = piece ? this.#futuresWith(task, piece, held) : this.#futuresWithAny(task, held);
      this.#known.set(key, futures);
    }
    return futures;
  }

  #futuresWithAny(task: Task, held: number): Futures {
    const sequencesOfTheRest = BigInt(PIECE_COUNT ** (task.pieces - 1));
    let futures = NO_FUTURES;
    for (let piece = 1; piece <= PIECE_COUNT; piece++) {
      futures = (futures << sequencesOfTheRest) | this.#futuresWith(task, piece, held);
    }
    return futures;
  }

  #futuresWith(task: Task, piece: number, held: number): Futures {
    const futures = this.#futuresPlaying(task, piece, held);
    if (held === piece || held === NOTHING_HELD) return futures;
    return futures | this.#futuresPlaying(task, held, piece);
  }

  #futuresPlaying({ gap, foursDue, pieces }: Task, piece: number, held: number): Futures {
    let futures = NO_FUTURES;
    // Four rows under the gap are ready at any time, and the gap's own once it is filled.
    if (piece === I_PIECE && (foursDue > 1 || gap === 0)) {
      futures = this.#futures({ gap, foursDue: foursDue - 1, pieces: pieces - 1 }, held);
    }
    for (const smaller of smallerGaps(gap, piece)) {
      futures |= this.#futures({ gap: smaller, foursDue, pieces: pieces - 1 }, held);
    }
    return futures;
  }
}
