import { expect, test } from "vitest";
import * as library from "../dist/index.js";
import { evaluate, run } from "../dist/node.js";

const { IllegalActionError, InputError, loadBot, loadGame, Recording } = library;
const { makeReplayText, parseReplay, verifyReplay } = library;

const RUN = { game: "snake", bot: "greedy" };
const EVALUATION = { game: "snake", bots: ["greedy"], seeds: [1] };

test.each([
  [() => run(), "the request is missing"],
  [() => run({ ...RUN, option: { rows: 5 } }), 'Did you mean "options"?'],
  [() => run({ ...RUN, bot: undefined }), '"bot" is missing'],
  [() => run({ ...RUN, seed: -1 }), '"seed" must be a whole number'],
  [() => run({ ...RUN, limits: { moveMS: 5 } }), 'Did you mean "moveMs"?'],
  [() => run({ ...RUN, limits: { moveMs: 0 } }), "or Infinity for no limit"],
  [() => evaluate({ ...EVALUATION, seed: 1 }), 'Did you mean "seeds"?'],
  [() => evaluate({ ...EVALUATION, seeds: "1..9" }), '"seeds" must be a list'],
  [() => evaluate({ ...EVALUATION, seeds: [] }), "seeds"],
  [() => evaluate({ ...EVALUATION, bots: "greedy" }), '"bots" must be a list'],
  [() => loadGame(), "Choose from: snake"],
  [async () => loadBot(await loadGame("snake")), "name is missing"],
])("a wrong call is refused by name: %#", async (call, cause) => {
  await expect(call()).rejects.toThrow(InputError);
  await expect(call()).rejects.toThrow(cause);
});

test("an abort gives what was played", async () => {
  const signal = AbortSignal.abort();
  expect(await run({ ...RUN, signal })).toMatchObject({ outcome: "cut-off", turns: 0 });
  expect(await evaluate({ ...EVALUATION, signal })).toMatchObject({ complete: false, bots: [] });
});

test("a recording stays true when one object is used for every action", async () => {
  const game = await loadGame("tetris-classic");
  const recording = new Recording(game, {}, 1);
  const action = {};
  for (let turn = 0; turn < 10; turn++) {
    recording.step(Object.assign(action, recording.match.legalActions()[turn]));
  }
  expect(verifyReplay(game, recording.toReplay()).verified).toBe(true);
});

test("a recording takes nothing that could not be read back", async () => {
  const recording = new Recording(await loadGame("snake"), {}, 1);
  for (const time of [-1, NaN]) expect(() => recording.step("N", time)).toThrow(IllegalActionError);
  expect(() => recording.toReplay({ rating: Infinity })).toThrow(InputError);
  expect(recording.toReplay().actions).toEqual([]);
});

test("a replay is read from text, bytes, a buffer or parsed JSON", async () => {
  const text = makeReplayText((await run({ ...RUN, seed: 1 })).replay);
  const bytes = new TextEncoder().encode(text);
  for (const contents of [text, bytes, bytes.buffer, JSON.parse(text)]) {
    expect(parseReplay(contents)).toEqual(JSON.parse(text));
  }
});
