import { I_PIECE, PIECE_COUNT, PIECES } from "../../pieces.ts";
import { easeOfFilling, forEachFit, GAP_COUNT } from "./gaps.ts";

/** A chance is kept in a byte, as a rarity. So many steps of that halve it. */
const STEPS_TO_HALVE = 12;
/** The rarity of what cannot happen. */
export const NEVER = 254;
const CHANCES = new Float64Array(NEVER + 1).map((_, rarity) =>
  rarity === NEVER ? 0 : 2 ** (-rarity / STEPS_TO_HALVE),
);

const IDS = PIECES.length;
/** By gap and then by held piece, worked out as they are asked for. */
const rarities = new Uint8Array(GAP_COUNT * IDS);
/** No real piece has this id, so its place tells whether the gap's rarities are known. */
const IS_KNOWN = 0;

/**
 * How rarely the best player who has a hold but no previews fills a gap and then has an I for the
 * well, which makes an all-clear by four rows.
 */
export function rarityOfFour(gap: number, held: number): number {
  if (easeOfFilling(gap) === 0) return NEVER;
  if (rarities[gap * IDS + IS_KNOWN] === 0) workOut(gap);
  return rarities[gap * IDS + held]!;
}

function workOut(gap: number): void {
  const after = leastRaritiesAfter(gap);
  for (let held = 1; held <= PIECE_COUNT; held++) {
    let chances = 0;
    for (let dealt = 1; dealt <= PIECE_COUNT; dealt++) {
      chances += CHANCES[Math.min(after[dealt * IDS + held]!, after[held * IDS + dealt]!)]!;
    }
    const rarity = Math.round(-Math.log2(chances / PIECE_COUNT) * STEPS_TO_HALVE);
    rarities[gap * IDS + held] = Math.min(rarity, NEVER);
  }
  rarities[gap * IDS + IS_KNOWN] = 1;
}

/** By the piece played, in its best place, and then by the piece kept. */
function leastRaritiesAfter(gap: number): Uint8Array {
  const least = new Uint8Array(IDS * IDS).fill(NEVER);
  if (gap === 0) return least.fill(0, I_PIECE * IDS, (I_PIECE + 1) * IDS);
  forEachFit(gap, (played, smaller) => {
    if (easeOfFilling(smaller) === 0) return;
    for (let kept = 1; kept <= PIECE_COUNT; kept++) {
      const at = played * IDS + kept;
      least[at] = Math.min(least[at]!, rarityOfFour(smaller, kept));
    }
  });
  return least;
}
