import { expect, test } from "vitest";
import { gridcade, scratchFolder } from "./support/cli.ts";

const TYPESCRIPT =
  '#!/usr/bin/env node\r\nexport const act = (): string => ({ é: "E" })["\\u00e9"];';
const ONE_MOVE = ["snake", "--max-turns", "1", "--seed", "1"];

async function run(files) {
  const cwd = scratchFolder(files);
  const { stdout, stderr } = await gridcade(
    ["run", ...ONE_MOVE, "--bot", ".", "--json", "--verbose"],
    { cwd },
  );
  const { turns, fault } = JSON.parse(stdout);
  return { turns, fault, stderr };
}

test.each([
  ["a byte-order mark before its #! line", { "bot.ts": `\ufeff${TYPESCRIPT}` }],
  ["UTF-16", { "bot.ts": Buffer.from(`\ufeff${TYPESCRIPT}`, "utf16le") }],
  ["Windows-1252", { "bot.ts": Buffer.from(TYPESCRIPT, "latin1") }],
])("a bot with %s plays", async (_what, files) => {
  expect(await run(files)).toMatchObject({ turns: 1, fault: undefined });
});

test("under a Python without atexit's private function, an endless thread still ends, and loses no output", async () => {
  const bot = `import atexit, threading, time
del atexit._run_exitfuncs
threading.Thread(target=time.sleep, args=[3600]).start()
def act(_):
    print("unflushed", end="")
    return "E"`;
  expect(await run({ "bot.py": bot })).toEqual({ turns: 1, fault: undefined, stderr: "unflushed" });
});

test("check does not call a bot ready that had no move to make", async () => {
  expect(await gridcade(["check", "snake", "--food", "0", "--bot", "greedy"])).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining("over before the first move"),
  });
});
