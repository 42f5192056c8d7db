import { loadGame } from "../../src/index.ts";
import { msPerMove, playSeeds, sum, topOuts } from "../champions.ts";
import type { Figure, Suite } from "../suite.ts";

const SEEDS = 20;
const FOUR_ROWS = 4;

export default {
  summary: "the champions of classic and basic Tetris",
  slow: true,
  async *measure(): AsyncGenerator<Figure> {
    const classic = await playSeeds(await loadGame("tetris-classic"), { pieces: 1000 }, SEEDS);
    const clears = classic.flatMap((played) => played.clears);
    yield topOuts(`classic, 1,000 pieces, ${SEEDS} seeds: topped out`, classic);
    yield {
      name: "  rows cleared in fours",
      value: (100 * sum(clears.filter((rows) => rows === FOUR_ROWS))) / sum(clears),
      unit: "%",
      required: { atLeast: 80 },
    };
    yield msPerMove(classic);

    const basic = await playSeeds(await loadGame("tetris-basic"), { pieces: 10_000 }, SEEDS);
    yield topOuts(`basic, 10,000 pieces, ${SEEDS} seeds: topped out`, basic);
    yield msPerMove(basic);
  },
} satisfies Suite;
