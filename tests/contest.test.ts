import * as fs from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { PIECES } from "../src/games/tetris/contest/pieces.ts";
import { gridcade, PATIENTLY, scratchFolder, startGridcade } from "./support/cli.ts";
import { fixturePath, readJson } from "./support/fixtures.ts";

const CONTROLLER = "game_manager/block_controller.py";
const SHORT = ["--BlockNumMax", "5"];

/** A Python controller that runs `body` each turn, and drops the piece at the left wall. */
function controller(body = "", { top = "", name = "BLOCK_CONTROLLER" } = {}) {
  const lines = body.split("\n").map((line) => `        ${line.replace(/^ {6}/, "")}`);
  return `${top}
class Controller:
    def GetNextMove(self, nextMove, GameStatus, **keywords):
        nextMove["strategy"].update(direction=0, x=0, y_operation=1)
${lines.join("\n")}
        return nextMove
${name} = Controller()
`;
}

async function contest(files, args = SHORT, env = {}) {
  const cwd = scratchFolder(files);
  const run = await gridcade(["contest", ...args], { cwd, env });
  const path = join(cwd, "result.json");
  return { ...run, cwd, result: fs.existsSync(path) ? readJson(path) : undefined };
}

test.each([
  ["level2-full-status", ["-l2", "-r5", "--BlockNumMax", "30"]],
  ["level3-wild", ["-l", "3", "--random_seed=19"]],
  ["level3-hate-wild", ["-l=3", "--random", "4", "--nextShapeMode", "hate", "--BlockNumMax", "60"]],
  [
    "level2-short-queue",
    [
      "-l2",
      "-r",
      String(9n + (2n ** 32n - 1n) * 400_000_000n),
      "--ShapeListMax",
      "2",
      "--BlockNumMax",
      "40",
    ],
  ],
  ["level4-hold", ["-l4", "-r40", "-t1", "--clock", "virtual"]],
  [
    "level1-greedy",
    ["-r", "-1", "-d", "-1", "--BlockNumMax", "-1", "--art_config_filepath", "default.json"],
  ],
])("a Python controller replays %s, and gets the original's result file", async (name, args) => {
  const tracePath = fixturePath(`tetris-contest/traces/${name}.json`);
  const trace = readJson(tracePath);
  const source = fs.readFileSync(fixturePath("bots/trace_controller.py"));
  const run = await contest(
    { [CONTROLLER]: source, "trace.json": fs.readFileSync(tracePath) },
    args,
  );
  expect(run).toMatchObject({ code: 0, stderr: "", result: trace.result });
  expect(run.stdout).toContain(`score: ${trace.result.judge_info.score}\n`);
});

describe("a controller can rely on", () => {
  test("its own folders, a true __file__ and symbolic links, under contest and run", async () => {
    const top = `import os, sys, helper
assert __file__ == os.path.join(os.getcwd(), "game_manager", "block_controller.py"), __file__
assert sys.path[0] == os.path.dirname(__file__) and open("weights.txt").read() == "7"`;
    const cwd = scratchFolder({
      "v2.py": controller("", { top }),
      "game_manager/helper.py": "",
      "weights.txt": "7",
    });
    fs.symlinkSync("../v2.py", join(cwd, CONTROLLER));
    expect(await gridcade(["contest", ...SHORT], { cwd })).toMatchObject({ code: 0, stderr: "" });
    const { score } = readJson(join(cwd, "result.json")).judge_info;
    for (const bot of [cwd, join(cwd, "game_manager"), join(cwd, CONTROLLER)]) {
      const run = await gridcade([
        "run",
        "tetris-contest",
        "--bot",
        bot,
        "--block-limit",
        "5",
        "--json",
      ]);
      expect(JSON.parse(run.stdout)).toMatchObject({ score, outcome: "finished" });
    }
  });

  test("fresh containers, and a board_manager that shows the live game", async () => {
    const body = `field, block = GameStatus["field_info"], GameStatus["block_info"]
      assert type(field["backboard"]) is list and 9 not in field["backboard"]
      assert BOARD_DATA.getDataWithCurrentBlock() == field["withblock"]
      shown = list(field["backboard"])
      field["backboard"][0] = 9
      assert BOARD_DATA.getData() == shown and BOARD_DATA.getValue(0, 21) == shown[210]
      entry = block["nextShapeList"]["element2"]
      assert BOARD_DATA.getShapeData(2)[1:] == (entry["index"], entry["direction_range"])
      assert isinstance(entry["class"], Shape) and BOARD_DATA.getShapeListLength() == 6
      assert block["holdShape"]["class"] is None and BOARD_DATA.getholdShapeData() == (None,) * 3
      assert BOARD_DATA.tryMoveCurrent(0, 5, 1) and not BOARD_DATA.tryMoveCurrent(0, -1, 1)`;
    const files = {
      [CONTROLLER]: controller(body, { top: "from board_manager import BOARD_DATA, Shape" }),
      "game_manager/board_manager.py": "raise SystemExit('the entrant's engine')",
    };
    expect(await contest(files)).toMatchObject({ code: 0, stderr: "" });
  });

  test("shapes that agree with the engine's", async () => {
    const top = `import json
from board_manager import Shape
forms = [[[list(Shape(i).getCoords(d, 0, 0)), Shape(i).getBoundingOffsets(d)] for d in range(4)] for i in range(8)]
json.dump(forms, open("forms.json", "w"))`;
    const { cwd } = await contest({ [CONTROLLER]: controller("", { top }) });
    const expected = PIECES.map(({ forms }) =>
      [0, 1, 2, 3]
        .map((direction) => forms[direction % forms.length])
        .map((form) => [form.cells, [form.left, form.right, form.top, form.bottom]]),
    );
    expect(readJson(join(cwd, "forms.json"))).toEqual(expected);
  });

  test("NumPy's numbers and whole floats in its answer", async () => {
    const answer = (values) => `nextMove["strategy"].update(${values})`;
    const [plain, exotic] = await Promise.all([
      contest({ [CONTROLLER]: controller(answer("direction=1, x=3")) }),
      contest({
        [CONTROLLER]: controller(answer("direction=np.int8(1), x=3.0, y_operation=np.float32(1)"), {
          top: "import numpy as np",
        }),
      }),
    ]);
    expect(exotic).toMatchObject({ code: 0, result: plain.result });
  });

  test("printing megabytes, from Python and from C, into a log", async () => {
    const body = `print("★" * 100_000)\n      ctypes.CDLL(None).printf(b"C" * 200_001)`;
    const run = await contest({ [CONTROLLER]: controller(body, { top: "import ctypes" }) });
    expect(run.code).toBe(0);
    const log = fs.readFileSync(/output is in (.*)/.exec(run.stderr)[1], "utf8");
    expect([log.split("★").length - 1, log.split("C").length - 1]).toEqual([500_000, 1_000_005]);
  });

  test("--verbose showing its output, and stdin being empty", async () => {
    const run = await contest(
      { [CONTROLLER]: controller("print('read', repr(sys.stdin.read()))", { top: "import sys" }) },
      [...SHORT, "--verbose"],
    );
    expect(run).toMatchObject({ code: 0, stderr: "read ''\n".repeat(5) });
  });

  test.each([
    ["train", "", "my.yaml"],
    ["predict_sample2", "_sample2", "config/train_sample2.yaml"],
  ])("the keywords and reset callback of -m %s", async (mode, suffix, yaml) => {
    const top = `from board_manager import BOARD_DATA
resets = []
def on_reset():
    resets.append(sum(cell > 0 for cell in BOARD_DATA.getData()))
    if len(resets) == 2:
        print(resets)
        exit()`;
    const body = `assert keywords == {"yaml_file": "${yaml}", "weight": "w.pt"} and GameStatus["judge_info"]["mode"] == "${mode}"
      force = GameStatus["judge_info"]["block_index"] % 3 == 0
      nextMove["option"].update(reset_callback_function_addr=on_reset, force_reset_field=force, reset_all_field=True)`;
    const source = controller(body, { top, name: `BLOCK_CONTROLLER_TRAIN${suffix.toUpperCase()}` });
    const files = { [`game_manager/machine_learning/block_controller_train${suffix}.py`]: source };
    const run = await contest(files, [
      "-m",
      mode,
      "--train_yaml",
      "my.yaml",
      "--predict_weight",
      "w.pt",
      "--verbose",
    ]);
    expect(run).toMatchObject({
      code: 0,
      stderr: "[12, 12]\n",
      result: { judge_info: { score: 0, mode } },
    });
  });
});

describe("a controller's failure", () => {
  test("shows its own traceback, the turn and the seed, and keeps the result so far", async () => {
    const run = await contest(
      { [CONTROLLER]: controller(`1 / (3 - GameStatus["judge_info"]["block_index"])`) },
      ["-l2", "-r7"],
    );
    expect(run.code).toBe(1);
    expect(run.stderr).toMatch(
      /^Traceback.*\n {2}File ".*block_controller\.py", line 5, in GetNextMove\n/,
    );
    expect(run.stderr).toContain("failed on turn 3, seed 7: ZeroDivisionError");
    expect(run.result.judge_info.score).toBeGreaterThan(0);
  });

  test.each([
    ["import yaml_of_mine", /No module named 'yaml_of_mine'.* -m pip install yaml_of_mine/],
    ["def broken(:", /line 1\n[^]*SyntaxError/],
    ["x = 1", /must define an object BLOCK_CONTROLLER with GetNextMove/],
  ])("to load, from %j, leaves the last result alone", async (source, message) => {
    const run = await contest({ [CONTROLLER]: source, "result.json": { earlier: true } });
    expect(run).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(message),
      result: { earlier: true },
    });
  });

  test("to return nextMove is named", async () => {
    const run = await contest({ [CONTROLLER]: controller("return") });
    expect(run).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("must be the nextMove that it was given, not null"),
    });
  });
});

test.each([
  [
    { GRIDCADE_PYTHON: "/no/python" },
    /GRIDCADE_PYTHON is "\/no\/python", but there is no such program/,
  ],
  [{ GRIDCADE_PYTHON: "", PATH: "" }, /Install Python 3.*or set GRIDCADE_PYTHON/],
])("a missing Python is named, with the remedy (%#)", async (env, message) => {
  expect(await contest({ [CONTROLLER]: controller() }, [], env)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(message),
  });
});

test.each([
  [[], "random"],
  [["-m", "sample"], "greedy"],
])("with no controller, %j plays %s and says so", async (args, bot) => {
  const run = await contest({}, args);
  expect(run).toMatchObject({
    code: 0,
    stderr: expect.stringContaining(`the built-in bot "${bot}" plays`),
  });
});

test("a drawn seed is printed, and repeats the game", async () => {
  const first = await contest({}, ["-l3"]);
  const [, seed] = /Repeat it with: -r (\d+)/.exec(first.stderr);
  expect(first.result.debug_info.random_seed).toBe(Number(seed));
  expect((await contest({}, ["-l3", "-r", seed])).result).toEqual(first.result);
});

test("inside game_manager/, it says where to run instead of playing a built-in bot", async () => {
  expect(await contest({ "block_controller.py": controller() })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Run this at the root of your entry"),
    result: undefined,
  });
});

test("Ctrl-C ends level 0, and the result is written", async () => {
  const cwd = scratchFolder({ [CONTROLLER]: controller("print('turn')") });
  const running = startGridcade(["contest", "-l0", "-f", "out/r.json", "--verbose"], { cwd });
  await expect.poll(() => running.seen.stderr, PATIENTLY).toMatch(/(turn\n){3}/);
  running.child.kill("SIGINT");
  expect((await running.ended).code).toBe(130);
  expect(readJson(join(cwd, "out/r.json")).judge_info).toMatchObject({
    game_time: -1,
    block_num_max: -1,
  });
});

test("a TypeScript controller gets the same interface", async () => {
  const typescript = `import type { Controller } from "gridcade";
    export const BLOCK_CONTROLLER: Controller = {
      GetNextMove(nextMove, status) {
        const shape = status.block_info.currentShape.class;
        const x = shape.getCoords(3, 4, 0)[0][0] + shape.getBoundingOffsets(3)[0] + status.judge_info.block_index % 4;
        Object.assign(nextMove.strategy, { direction: 3, x, y_operation: 1 });
        return nextMove;
      },
    };`;
  const python = controller(`shape = GameStatus["block_info"]["currentShape"]["class"]
      x = next(shape.getCoords(3, 4, 0))[0] + shape.getBoundingOffsets(3)[0] + GameStatus["judge_info"]["block_index"] % 4
      nextMove["strategy"].update(direction=3, x=x)`);
  const [fromTypeScript, fromPython] = await Promise.all([
    contest({ "game_manager/block_controller.ts": typescript }, ["-l3", "-r1"]),
    contest({ [CONTROLLER]: python }, ["-l3", "-r1"]),
  ]);
  expect(fromTypeScript).toMatchObject({ code: 0, result: fromPython.result });
});
