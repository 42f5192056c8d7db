import { loadGame } from "../../src/index.ts";
import { contestFigures } from "../champions.ts";
import type { Suite } from "../suite.ts";

const game = await loadGame("tetris-contest");

export default {
  summary: "the champion at contest level 3",
  slow: true,
  measure: () =>
    contestFigures(game, { level: 3, games: 100, bestEntry: 19_586, required: 38_000 }),
} satisfies Suite;
