import { loadGame } from "../../src/index.ts";
import { contestFigures } from "../champions.ts";
import type { Suite } from "../suite.ts";

const game = await loadGame("tetris-contest");

export default {
  summary: "the champion at contest level 2",
  slow: true,
  measure: () =>
    contestFigures(game, { level: 2, games: 100, bestEntry: 25_859, required: 26_400 }),
} satisfies Suite;
