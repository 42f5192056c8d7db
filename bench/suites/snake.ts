import { loadGame, type Match, type ActionOf } from "../../src/index.ts";
import { bestRate } from "../measure.ts";
import type { Figure, Suite } from "../suite.ts";

const SIDE = 1000;
const STEPS = 2_000_000;
const RUNS = 15;
const LENGTHS = [1, 1000, 900_000];
const PUFFERLIB = { name: "PufferLib, published", value: 2_800_000 };

const game = await loadGame("snake");

/** One lap of the field: east along each row, and diagonally down into the next. */
function moveNumber(step: number): ActionOf<"snake"> {
  return step % SIDE === SIDE - 1 ? "SE" : "E";
}

/** A snake of the given length, which has `length - 1` moves of its lap behind it. */
function snakeOfLength(length: number): Match<ActionOf<"snake">> {
  const food = Array.from({ length: length - 1 }, (_, index): [number, number] => [
    Math.floor((index + 1) / SIDE),
    (index + 1) % SIDE,
  ]);
  const field = { rows: SIDE, cols: SIDE, food, blocks: [] };
  const match = game.start({ field, start: [0, 0], playOn: true, maxTurns: 0 }, 0);
  for (let step = 0; step < length - 1; step++) match.step(moveNumber(step));
  if (match.score !== length) throw new Error(`the snake grew to ${match.score}, not ${length}`);
  return match;
}

export default {
  summary: "Snake's step through the public interface",
  *measure(): Generator<Figure> {
    for (const length of LENGTHS) {
      const match = snakeOfLength(length);
      function playLaps(): void {
        for (let step = length - 1; step < length - 1 + STEPS; step++) match.step(moveNumber(step));
      }
      yield {
        name: `step at length ${length.toLocaleString("en-US")}`,
        value: bestRate(STEPS, playLaps, RUNS),
        unit: "steps/s",
        reference: PUFFERLIB,
        required: { atLeast: 20_000_000 },
      };
    }
  },
} satisfies Suite;
