import type { Skyline } from "../../../champion/skyline.ts";
import { WIDTH } from "../../pieces.ts";
import { easeOfFilling, FOUR_ROWS, gapUnder, PIECE_CELLS } from "./gaps.ts";

/** Points won for being near an all-clear. */
export type AllClearWeights = Readonly<{
  /** For any board that few pieces could complete, divided by their number. */
  nearClear: number;
  /** For the ease of filling the board level, to be cleared in any way. */
  easyClear: number;
  /** For the ease of filling four rows but for the well, to be cleared by an I. */
  easyFour: number;
  /** What that gains with the I already in the hold. */
  easyFourWithI: number;
  /** What those last two keep of their worth under four more rows, which need another I. */
  secondFourShare: number;
}>;

/** An all-clear with more pieces to go is too far off to judge. */
export const FARTHEST = 7;

export function allClearProspects(
  weights: AllClearWeights,
  skyline: Skyline,
  cells: number,
  holdsI: boolean,
): number {
  // Pieces and rows both have an even number of cells, so an odd board can never be cleared.
  if (cells % 2 === 1) return 0;
  return anyClear(weights, skyline, cells) + clearByI(weights, skyline, cells, holdsI);
}

/** The fewest rows that whole pieces could fill, on a board with an even number of cells. */
export function lowestLid({ tallest }: Skyline, cells: number): number {
  const least = Math.max(tallest, 1);
  return (least * WIDTH - cells) % PIECE_CELLS === 0 ? least : least + 1;
}

function anyClear(weights: AllClearWeights, skyline: Skyline, cells: number): number {
  const lid = lowestLid(skyline, cells);
  const pieces = (lid * WIDTH - cells) / PIECE_CELLS;
  const nearness = weights.nearClear / (pieces + 2);
  if (skyline.holes > 0 || pieces > FARTHEST) return nearness;
  return nearness + weights.easyClear * easeOf(gapUnder(lid, skyline));
}

function clearByI(
  weights: AllClearWeights,
  skyline: Skyline,
  cells: number,
  holdsI: boolean,
): number {
  const { tallest, holes, heights, well } = skyline;
  if (holes > 0 || heights[well] !== 0 || cells % PIECE_CELLS !== 0) return 0;
  const lid = tallest <= FOUR_ROWS ? FOUR_ROWS : 2 * FOUR_ROWS;
  const pieces = (lid * (WIDTH - 1) - cells) / PIECE_CELLS;
  if (tallest > lid || pieces > FARTHEST) return 0;
  const worth = weights.easyFour + (holdsI ? weights.easyFourWithI : 0);
  const share = lid === FOUR_ROWS ? 1 : weights.secondFourShare;
  return worth * share * easeOf(gapUnder(lid, skyline, well));
}

function easeOf(gap: number | undefined): number {
  return gap === undefined ? 0 : easeOfFilling(gap);
}
