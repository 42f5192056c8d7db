import { loadGame } from "../../src/index.ts";
import { contestFigures } from "../champions.ts";
import type { Suite } from "../suite.ts";

const game = await loadGame("tetris-contest");

export default {
  summary: "the champion at contest level 1",
  slow: true,
  measure: () => contestFigures(game, { level: 1, games: 1, bestEntry: 26_559, required: 28_000 }),
} satisfies Suite;
