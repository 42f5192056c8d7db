import { describe, expect, it } from "vitest";
import { contestDialect } from "./controller/dialect.ts";
import { tetrisContest } from "./game.ts";

const DROP = { direction: 0, x: 4 };
const start = (seed, options = tetrisContest.league.forcedOptions) =>
  tetrisContest.start({ level: 2, ...options }, seed);

describe("under a league's rules", () => {
  it("the reset hooks change nothing, even at a game over", () => {
    const [plain, hooked] = [start(7), start(7)];
    while (plain.outcome === null) {
      plain.step(DROP);
      hooked.step({ ...DROP, forceReset: true, resetAll: true });
      expect(hooked.observe()).toEqual(plain.observe());
    }
    expect(plain.score).toBeLessThan(-500);
  });

  it("the game is otherwise the usual one", () => {
    expect(start(7).observe()).toEqual(start(7, {}).observe());
  });

  it.each([
    [123_456_789, 1],
    [987_654_321, 1],
    [0, 0],
  ])("a controller is shown seed %i as %i", (seed, shown) => {
    expect(contestDialect.show(start(seed), {}).status.debug_info.random_seed).toBe(shown);
  });
});
