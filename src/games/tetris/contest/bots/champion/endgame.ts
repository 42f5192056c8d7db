import { PIECE_COUNT, WIDTH } from "../../pieces.ts";
import { ROW_SCORES } from "../../rules.ts";
import { FOUR_ROWS, PIECE_CELLS } from "./gaps.ts";

/** Points lost because the match ends. */
export type EndgameWeights = Readonly<{
  /** For each four rows that no I is expected to come for. */
  missingI: number;
  /** The share that counts of what the last one to three rows score below their part of a four. */
  oddRowsShare: number;
}>;

/** With more pieces left than this, the end is ignored. */
export const ENDGAME_PIECES = 22;
const CHANCE_OF_I = 1 / PIECE_COUNT;
const MOST_FOURS = 10;

/** By pieces left and then by I pieces wanted: how many of those are expected not to come. */
const EXPECTED_SHORTFALL: readonly number[][] = (() => {
  const table = [Array.from({ length: MOST_FOURS + 1 }, (_, wanted) => wanted)];
  while (table.length <= ENDGAME_PIECES) {
    const withOneFewer = table.at(-1)!;
    table.push(
      withOneFewer.map((ifNoI, wanted) =>
        wanted === 0 ? 0 : CHANCE_OF_I * withOneFewer[wanted - 1]! + (1 - CHANCE_OF_I) * ifNoI,
      ),
    );
  }
  return table;
})();

const ODD_ROWS_LOSS = [0, ...ROW_SCORES].map(
  (score, rows) => (rows * ROW_SCORES[FOUR_ROWS - 1]!) / FOUR_ROWS - score,
);

export function endgameCost(
  weights: EndgameWeights,
  cells: number,
  piecesLeft: number,
  holdsI: boolean,
): number {
  if (piecesLeft > ENDGAME_PIECES) return 0;
  const rowsToClear = Math.floor((cells + piecesLeft * PIECE_CELLS) / WIDTH);
  const wanted = Math.max(0, Math.floor(rowsToClear / FOUR_ROWS) - Number(holdsI));
  return (
    weights.missingI * EXPECTED_SHORTFALL[piecesLeft]![wanted]! +
    weights.oddRowsShare * ODD_ROWS_LOSS[rowsToClear % FOUR_ROWS]!
  );
}
