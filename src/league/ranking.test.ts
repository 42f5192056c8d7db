import { expect, test } from "vitest";
import { rankEntries, summarizeGames } from "./ranking.ts";

/** The scores come twice, since four games are too few for any verdict. */
function entry(entrant, fourScores, isReference = false) {
  const scores = [...fourScores, ...fourScores];
  const games = scores.map((score) => ({ score, outcome: "finished" }));
  return { id: 1, entrant, isReference, scores, summary: summarizeGames(games, false) };
}

test("an entry that comes between two others is compared with both", () => {
  const [ada, cy] = [entry("Ada", [111, 509, 910, 130]), entry("Cy", [101, 500, 900, 120])];
  const closeness = (entries) => rankEntries(entries).ranking.map((row) => row.tooCloseToNext);
  expect(closeness([ada, cy])).toEqual([false, false]);
  expect(closeness([ada, cy, entry("Bo", [1000, 30, 500, 100])])).toEqual([true, true, false]);
  expect(closeness([ada, cy])).toEqual([false, false]);
});

test("ranks go by mean, ties share one, and closeness is judged seed by seed", () => {
  const { ranking, references } = rankEntries([
    entry("Di", [10, 500, 1000, 90]),
    entry("greedy", [900, 900, 900, 900], true),
    // Always a little ahead of Bo, though their intervals almost coincide.
    entry("Ada", [111, 509, 910, 130]),
    entry("Cy", [10, 500, 1000, 90]),
    entry("Bo", [101, 500, 900, 120]),
  ]);
  expect(
    ranking.map(({ rank, entrant, tooCloseToNext }) => [rank, entrant, tooCloseToNext]),
  ).toEqual([
    [1, "Ada", false],
    [2, "Bo", true],
    [3, "Cy", true],
    [3, "Di", false],
  ]);
  expect(references).toMatchObject([{ entrant: "greedy", mean: 900 }]);
});

test("a game with a fault counts with the score that it had", () => {
  const games = [
    { score: 10, outcome: "won" },
    { score: 4, outcome: "cut-off", fault: { kind: "crash", turn: 3 } },
  ];
  expect(summarizeGames(games, true)).toMatchObject({ games: 2, mean: 7, winRate: 0.5, faults: 1 });
});
