import { loadGame } from "../../src/index.ts";
import { playSeeds, type Played } from "../champions.ts";
import { mean } from "../play-out.ts";
import type { Figure, Suite } from "../suite.ts";

const SEEDS = 1000;

const isWon = ({ match }: Played): boolean => match.outcome === "won";
const percentWon = (played: readonly Played[]): number =>
  (100 * played.filter(isWon).length) / played.length;

export default {
  summary: "Snake's champion on the default fields, beside greedy",
  slow: true,
  async *measure(): AsyncGenerator<Figure> {
    const game = await loadGame("snake");
    const champion = await playSeeds(game, {}, SEEDS);
    const greedy = await playSeeds(game, {}, SEEDS, "greedy");
    yield {
      name: `all the food eaten, ${SEEDS.toLocaleString("en-US")} seeds`,
      value: percentWon(champion),
      unit: "%",
      reference: { name: "greedy", value: percentWon(greedy) },
      required: { atLeast: 99.5 },
    };

    const both = champion
      .map((own, index) => ({ own, other: greedy[index]! }))
      .filter(({ own, other }) => isWon(own) && isWon(other));
    yield {
      name: `moves, in the ${both.length} games that both finish`,
      value: mean(both.map(({ own }) => own.turns)),
      unit: "moves",
      reference: { name: "greedy", value: mean(both.map(({ other }) => other.turns)) },
      requiredRatio: { atMost: 0.999 },
    };
    const notFewer = both.filter(({ own, other }) => own.turns >= other.turns);
    yield { name: "  of which it needs as many or more", value: notFewer.length, unit: "games" };
    yield {
      name: "  CPU time of a game",
      value: mean(champion.map(({ cpuMs }) => cpuMs)),
      unit: "ms",
    };
  },
} satisfies Suite;
