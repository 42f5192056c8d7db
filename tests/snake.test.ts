import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, gridcade, PYTHON, scratchFolder, start } from "./support/cli.ts";
import { ROOT } from "./support/fixtures.ts";
import { openTerminal } from "./support/tmux.ts";

const game = (moves, name) => ({
  field_in: "field.json",
  start: [0, 0],
  moves,
  field_out: `${name}.png`,
});
const FILES = {
  "field.json": {
    rows: 2,
    cols: 4,
    food: [
      [0, 1],
      [0, 2],
    ],
    blocks: [[0, 3]],
  },
  "short.json": game("E", "short"),
  "bad.json": game("E Q", "bad"),
  "crash.json": game("E E E", "crash"),
};

test("one bad file among several does not stop the rest", async () => {
  const cwd = scratchFolder(FILES);
  const result = await gridcade(["snake", "short.json", "bad.json", "none.json", "crash.json"], {
    cwd,
  });
  expect(result).toMatchObject({ code: 2, stdout: "2\n3\n" });
  expect(result.stderr).toMatch(
    /^error: bad\.json: unknown move "Q".*\nerror: cannot read none\.json.*\n$/,
  );
  expect(["short", "bad", "crash"].map((name) => existsSync(join(cwd, `${name}.png`)))).toEqual([
    true,
    false,
    true,
  ]);
});

test("the working directory comes before the game file's folder", async () => {
  const cwd = scratchFolder({
    ...FILES,
    "sub/game.json": game("E", "out"),
    "sub/field.json": { rows: 2, cols: 2 },
  });
  expect((await gridcade(["snake", "sub/game.json"], { cwd })).stdout).toBe("2\n");
  expect(existsSync(join(cwd, "out.png"))).toBe(true);
});

test("a closed pipe is no error, and every picture is still written", async () => {
  const cwd = scratchFolder(FILES);
  const running = start(process.execPath, [CLI, "snake", "short.json", "crash.json"], { cwd });
  running.child.stdout.destroy();
  expect(await running.ended).toMatchObject({ code: 0, stderr: "" });
  expect(existsSync(join(cwd, "crash.png"))).toBe(true);
});

test("--watch with no terminal keeps stdout for the length", async () => {
  const result = await gridcade(["snake", "--watch", "crash.json"], { cwd: scratchFolder(FILES) });
  expect(result.stdout).toBe("3\n");
  expect(result.stderr).toContain("│[][]@@##│");
  expect(result.stderr).not.toContain("\x1b");
});

test("--watch in a terminal says where the game ended, and restores the screen", async () => {
  const terminal = openTerminal({ cwd: scratchFolder(FILES) });
  terminal.run("gridcade snake --watch crash.json; echo exit $?");
  await terminal.waitFor(/Move 3, E from \[0, 2\], hits an obstacle\.\n3\nexit 0/);
  expect(terminal.isRestored()).toBe(true);
});

test("the course's main.py returns the length, and raises on a bad file", async () => {
  const script = "import main; print(main.play('crash.json') + 0); main.play('bad.json')";
  const env = { PYTHONPATH: join(ROOT, "examples/snake-course"), GRIDCADE: CLI };
  const result = await start(PYTHON, ["-B", "-c", script], { cwd: scratchFolder(FILES), env })
    .ended;
  expect(result.stdout).toBe("3\n");
  expect(result.stderr).toContain('ValueError: error: bad.json: unknown move "Q"');
});
