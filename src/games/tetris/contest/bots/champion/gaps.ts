import { countBits } from "../../../bits.ts";
import { dropsOf, type Drop } from "../../../champion/drops.ts";
import type { Skyline } from "../../../champion/skyline.ts";
import { PIECE_COUNT, REAL_PIECES, WIDTH } from "../../pieces.ts";

// A gap is the empty space between a board's surface and a level lid. Filling it exactly gives an
// all-clear. It is written as a number with one digit a column: that column's depth.

export const PIECE_CELLS = 4;
export const FOUR_ROWS = 4;
/** No gap is deeper than four rows. */
const GAP_BASE = FOUR_ROWS + 1;
export const GAP_COUNT: number = GAP_BASE ** WIDTH;

/** No piece is wider, so these digits decide what fits at a column. */
const WINDOW_COLUMNS = 4;
const WINDOWS = GAP_BASE ** WINDOW_COLUMNS;

/** An ease is kept in a byte. */
const UNKNOWN = 0;
const IMPOSSIBLE = 1;
const EASE_STEPS = 254;

interface Fit {
  readonly piece: number;
  /** What the piece takes off the window's number. */
  readonly filled: number;
}

/** For each window, the pieces that lie flush in it with their left edge in its first column. */
const FITS: readonly (readonly Fit[])[] = (() => {
  const drops = REAL_PIECES.flatMap((piece) => dropsOf(piece, WINDOW_COLUMNS).flat());
  const atLeftEdge = drops.filter(({ left }) => left === 0);
  return Array.from({ length: WINDOWS }, (_, window) =>
    atLeftEdge.flatMap((drop) => fitOf(drop, window) ?? []),
  );
})();

/** Worked out as they are asked for. Only the pages that get written take up memory. */
const knownEases = new Uint8Array(GAP_COUNT);

/** The gap under a lid so many rows high, but for one column; undefined if it is too deep. */
export function gapUnder(lid: number, { heights }: Skyline, spared = -1): number | undefined {
  let gap = 0;
  for (let x = WIDTH - 1; x >= 0; x--) {
    const depth = x === spared ? 0 : lid - heights[x]!;
    if (depth > FOUR_ROWS) return undefined;
    gap = gap * GAP_BASE + depth;
  }
  return gap;
}

/** Visits each way to lay a piece flush in a gap, with what is then left of it. */
export function forEachFit(gap: number, visit: (piece: number, smaller: number) => void): void {
  for (let rest = gap, unit = 1; rest > 0; rest = (rest / GAP_BASE) | 0, unit *= GAP_BASE) {
    for (const { piece, filled } of FITS[rest % WINDOWS]!) visit(piece, gap - filled * unit);
  }
}

/**
 * From 0 to 1, how readily random pieces fill a gap: the square root of a rough chance that they
 * do, since a player who has a hold does far better than that chance where it is small.
 */
export function easeOfFilling(gap: number): number {
  if (knownEases[gap] === UNKNOWN) {
    knownEases[gap] = IMPOSSIBLE + Math.ceil(Math.sqrt(chanceOfFilling(gap)) * EASE_STEPS);
  }
  return (knownEases[gap]! - IMPOSSIBLE) / EASE_STEPS;
}

/** Takes each place for the next piece as an independent try at filling the rest. */
function chanceOfFilling(gap: number): number {
  if (gap === 0) return 1;
  if (!hasWholePockets(gap)) return 0;
  const failures = REAL_PIECES.map(() => 1);
  forEachFit(gap, (piece, smaller) => {
    const ease = easeOfFilling(smaller);
    failures[piece - 1]! *= 1 - ease * ease;
  });
  return 1 - failures.reduce((sum, failure) => sum + failure) / PIECE_COUNT;
}

/** Whether each pocket between full columns holds a whole number of pieces. */
function hasWholePockets(gap: number): boolean {
  let cells = 0;
  for (let rest = gap; rest > 0; rest = (rest / GAP_BASE) | 0) {
    const depth = rest % GAP_BASE;
    if (depth === 0 && cells % PIECE_CELLS !== 0) return false;
    cells += depth;
  }
  return cells % PIECE_CELLS === 0;
}

function fitOf({ piece, onFloor, undersides, height }: Drop, window: number): Fit | undefined {
  const depthAt = (column: number): number => Math.floor(window / GAP_BASE ** column) % GAP_BASE;
  const depthOfForm = depthAt(0) + undersides[0]!;
  const isFlush = undersides.every((raised, column) => depthAt(column) + raised === depthOfForm);
  if (!isFlush || depthOfForm < height) return undefined;
  const filled = onFloor.reduce(
    (sum, mask, column) => sum + countBits(mask) * GAP_BASE ** column,
    0,
  );
  return { piece: piece.id, filled };
}
