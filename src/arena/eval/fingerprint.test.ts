import { execFileSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../tests/support/cli.ts";
import { loadGame } from "../../games/catalogue.ts";
import { resolveBot } from "../bot-source.ts";
import { fingerprintOf } from "./fingerprint.ts";

const game = await loadGame("tetris-contest");

test.each([
  ['cmd:python3 "DIR/my bot.py"', "my bot.py", true],
  ["cmd:python3 'DIR/my bot.py'", "my bot.py", true],
  ["cmd:python3 DIR/my\\ bot.py", "my bot.py", true],
  ["cmd:sh -c 'python3 DIR/bot.py'", "bot.py", true],
  ['cmd:python3 DIR/bot.py 2> "DIR/my bot.py"', "my bot.py", false],
  ["DIR/game_manager/learning/train.py", "game_manager/learning/model.py", true],
])("the fingerprint of %s, after an edit of %s, differs: %s", (spec, edited, differs) => {
  const folder = scratchFolder({
    "bot.py": "",
    "my bot.py": "",
    "game_manager/learning/train.py": "",
    "game_manager/learning/model.py": "",
  });
  const source = resolveBot(game, spec.replaceAll("DIR", folder));
  const before = fingerprintOf(source);
  appendFileSync(join(folder, edited), "# tuned");
  expect(fingerprintOf(source) !== before).toBe(differs);
});

test("a pipe that a command names is not read", () => {
  const pipe = join(scratchFolder(), "pipe");
  execFileSync("mkfifo", [pipe]);
  const fingerprint = (line) => fingerprintOf({ kind: "command", line });
  expect(fingerprint(`bot --log ${pipe}`)).toBe(fingerprint("bot"));
});
