import { chmodSync, copyFileSync, cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { loadGame, parseReplay } from "../../src/index.ts";
import { CLI, gridcade, PYTHON, scratchFolder, start } from "../support/cli.ts";
import { readJson, ROOT } from "../support/fixtures.ts";

const DATA = process.env.GRIDCADE_CONFORMANCE_DATA;
if (!DATA) throw new Error("Run this suite with: npm run test:conformance -- FOLDER");

function copyOfCases(suite) {
  const folder = scratchFolder();
  cpSync(join(DATA, "snake", suite), folder, { recursive: true });
  for (const name of ["", "data"]) chmodSync(join(folder, name), 0o755);
  return folder;
}

function picture(path) {
  const { width, height, depth, colorType, data } = PNG.sync.read(readFileSync(path));
  return { width, height, depth, colorType, pixels: data.toString("hex") };
}

describe.each([
  ["course", 8],
  ["sapienza", 3],
])("Snake: the %s cases", (suite, count) => {
  const lengths = Object.entries<number>(readJson(join(DATA, "snake", suite, "lengths.json")));

  test(`there are ${count}`, () => {
    expect(lengths).toHaveLength(count);
  });

  test.each(lengths)("case %s has length %i and the expected picture", async (number, length) => {
    const cwd = copyOfCases(suite);
    const gameFile = `data/gamefile_${number}.json`;
    expect(await gridcade(["snake", gameFile], { cwd })).toEqual({
      code: 0,
      stdout: `${length}\n`,
      stderr: "",
    });
    const written = picture(join(cwd, readJson(join(cwd, gameFile)).field_out));
    expect(written).toEqual(picture(join(cwd, `data/expected_${number}.png`)));
  });

  test("the example main.py gives every length", async () => {
    const cwd = copyOfCases(suite);
    copyFileSync(join(ROOT, "examples/snake-course/main.py"), join(cwd, "main.py"));
    const script =
      "import sys, main; print([main.play(f'data/gamefile_{n}.json') for n in sys.argv[1:]])";
    const args = ["-c", script, ...lengths.map(([number]) => number)];
    const { stdout } = await start(PYTHON, args, { cwd, env: { GRIDCADE: CLI } }).ended;
    expect(JSON.parse(stdout)).toEqual(lengths.map(([, length]) => length));
  });
});

describe("contest Tetris: the art files", () => {
  const folder = join(DATA, "tetris-contest/art");

  test.each(Object.entries<Record<string, number>>(readJson(join(folder, "expected.json"))))(
    "%s ends as in the original",
    async (name, { block_num_max, ...expected }) => {
      const cwd = scratchFolder();
      const flags = ["-m", "art", "-t100000", "--BlockNumMax", String(block_num_max)];
      const files = ["--art_config_filepath", join(folder, name), "--replay", "replay.json"];
      expect(await gridcade(["contest", ...flags, ...files], { cwd })).toMatchObject({ code: 0 });

      const replay = parseReplay(readJson(join(cwd, "replay.json")));
      const match = (await loadGame("tetris-contest")).start(replay.options, replay.seed);
      for (const action of replay.actions) match.step(action);
      const { score, gameover_count } = readJson(join(cwd, "result.json")).judge_info;
      const final_board = match.observe().cells.join("").replace(/^0+/, "");
      expect({ score, gameover_count, final_board }).toEqual(expected);
    },
  );
});
