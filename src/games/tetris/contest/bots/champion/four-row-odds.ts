import type { Columns } from "../../../champion/columns.ts";
import { Skyline } from "../../../champion/skyline.ts";
import { I_PIECE, PIECE_COUNT, PIECES, WIDTH } from "../../pieces.ts";
import { easeOfFilling, FOUR_ROWS, gapUnder, PIECE_CELLS, forEachFit } from "./gaps.ts";

const MOST_FOURS_DUE = 2;
/** With more, a set of their sequences grows too large. */
const MOST_UNKNOWN_PIECES = 4;
/** So many moves must suit all that is still hidden then. Later ones may suit each future. */
const BLIND_MOVES = 2;

/** A set of sequences of the pieces not yet shown, with one bit for each. */
type Futures = bigint;
const NO_FUTURES: Futures = 0n;

/** What is left to do: to fill a gap that spares the well, and to drop so many I pieces in that. */
interface Task {
  readonly gap: number;
  readonly foursDue: number;
  /** How many pieces all that takes. */
  readonly pieces: number;
  readonly held: number;
}

/** The futures that begin with the same pieces, which are a run of bits. */
interface Span {
  readonly start: number;
  readonly length: number;
}

/**
 * The chance, after a move, of an all-clear by four rows at once. It tries every way to lay the
 * pieces flush, for every sequence of the pieces not yet shown. A beam cannot find this: the chance
 * lies in how many different endings a move keeps open, not in the best of them.
 */
export class FourRowOdds {
  readonly #skyline = new Skyline(WIDTH);
  /** The futures in which a task can be done, for the queue in hand. */
  readonly #known = new Map<number, Futures>();
  /** The same for tasks that begin after the queue, which hold for any queue. */
  readonly #knownAfterQueue = new Map<number, Futures>();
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

    const tasks: Task[] = [];
    for (let well = 0; well < WIDTH; well++) {
      const gap = skyline.heights[well] === 0 ? gapUnder(lid, skyline, well) : undefined;
      if (gap !== undefined) tasks.push({ gap, foursDue, pieces, held });
    }
    const length = PIECE_COUNT ** unknown;
    return this.#countWon(tasks, { start: 0, length }, BLIND_MOVES) / length;
  }

  /** In how many futures of a span one of the tasks gets done. Each move shows one more piece. */
  #countWon(tasks: readonly Task[], { start, length }: Span, blindMoves: number): number {
    const all = tasks.reduce((futures, task) => futures | this.#futures(task), NO_FUTURES);
    const possible = BigInt.asUintN(length, all >> BigInt(start));
    if (possible === NO_FUTURES) return 0;
    const piece = this.#pieceFor(tasks[0]!);
    if (blindMoves === 0 || length <= PIECE_COUNT || !piece) return countOf(possible);

    const choices = tasks
      .flatMap((task) => tasksAfter(task, piece))
      .filter((task) => this.#futures(task) !== NO_FUTURES);
    let won = 0;
    for (let shown = 0; shown < PIECE_COUNT; shown++) {
      const span = { start: start + (shown * length) / PIECE_COUNT, length: length / PIECE_COUNT };
      won += Math.max(...choices.map((task) => this.#countWon([task], span, blindMoves - 1)));
    }
    return won;
  }

  /** Undefined if it is not yet shown. */
  #pieceFor({ pieces }: Task): number | undefined {
    return this.#queue[this.#pieces - pieces];
  }

  #futures(task: Task): Futures {
    if (task.pieces === 0) return 1n;
    if (easeOfFilling(task.gap) === 0) return NO_FUTURES;
    const piece = this.#pieceFor(task);
    const known = piece ? this.#known : this.#knownAfterQueue;
    const key = (task.gap * PIECES.length + task.held) * MOST_FOURS_DUE + task.foursDue;
    let futures = known.get(key);
    if (futures === undefined) {
      futures = piece ? this.#futuresWith(task, piece) : this.#futuresWithAny(task);
      known.set(key, futures);
    }
    return futures;
  }

  #futuresWithAny(task: Task): Futures {
    const sequencesOfTheRest = BigInt(PIECE_COUNT ** (task.pieces - 1));
    let futures = NO_FUTURES;
    for (let piece = 1; piece <= PIECE_COUNT; piece++) {
      futures = (futures << sequencesOfTheRest) | this.#futuresWith(task, piece);
    }
    return futures;
  }

  #futuresWith(task: Task, piece: number): Futures {
    let futures = NO_FUTURES;
    for (const next of tasksAfter(task, piece)) {
      const more = this.#futures(next);
      if (more !== NO_FUTURES) futures = futures === NO_FUTURES ? more : futures | more;
    }
    return futures;
  }
}

/** What is left after each way to play a piece, or the held one instead. */
function tasksAfter({ gap, foursDue, pieces, held }: Task, piece: number): Task[] {
  const tasks: Task[] = [];
  const add = (played: number, gapLeft: number, foursLeft: number): void => {
    if ((played !== piece && played !== held) || easeOfFilling(gapLeft) === 0) return;
    const kept = played === piece ? held : piece;
    tasks.push({ gap: gapLeft, foursDue: foursLeft, pieces: pieces - 1, held: kept });
  };
  // Four rows under the gap are ready at any time, and the gap's own once it is filled.
  if (foursDue > 1 || gap === 0) add(I_PIECE, gap, foursDue - 1);
  forEachFit(gap, (played, smaller) => add(played, smaller, foursDue));
  return tasks;
}

function countOf(futures: Futures): number {
  return futures.toString(2).replaceAll("0", "").length;
}
