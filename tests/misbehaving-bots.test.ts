import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  gridcade,
  PATIENTLY,
  PYTHON,
  scratchFolder,
  startGridcade,
  survivors,
} from "./support/cli.ts";
import { fixturePath } from "./support/fixtures.ts";

const OPEN_FIELD = ["snake", "--obstacles", "0", "--max-turns", "3"];
const mock = (how) => `cmd:"${PYTHON}" "${fixturePath("bots/misbehave.py")}" "${how}"`;
const IMPATIENT = ["--move-timeout", "2"];

async function evaluate(bot, flags, cwd) {
  const args = [
    "eval",
    ...OPEN_FIELD,
    "--bot",
    bot,
    "--seeds",
    "1..3",
    "--jobs",
    "1",
    "--json",
    ...flags,
  ];
  const { code, stdout } = await gridcade(args, { cwd, env: { PYTHONUNBUFFERED: "" } });
  expect(code).toBe(0);
  return JSON.parse(stdout).bots[0];
}

test.each([
  ["crashes", "crash", /SIGABRT|status 134/, []],
  ["exits", "quit", /exited before the match was over/, []],
  ["never answers", "timeout", /no answer within 2 s/, IMPATIENT],
  ["loops for ever", "timeout", /stuck in a loop/, IMPATIENT],
  ["forgets to flush", "timeout", /not flushed/, IMPATIENT],
  ["answers rubbish", "protocol", /"type" in its message {"move":"E"} is missing/, []],
  ["answers illegally", "illegal-action", /its action must be .*"NE".*not "up"/, []],
  ["prints to stdout", "protocol", /"thinking\.\.\.", which is not JSON.*stderr/, []],
  ["floods stderr", "limit", /printed over 16 MiB in one turn/, []],
  ["sends a 1 GB line", "limit", /line of over 1 MiB/, []],
  ["eats memory", "limit", /over 200 MiB of memory/, ["--memory-limit", "200"]],
  ["leaves children", "crash", /status 3/, []],
])("a bot that %s has one fault, and leaves no process", async (how, kind, message, flags) => {
  const cwd = scratchFolder();
  const report = await evaluate(mock(how), flags, cwd);
  const fault = {
    kind,
    turn: 2,
    message: expect.stringMatching(message),
    output: expect.stringContaining("my last words"),
  };
  expect(report).toMatchObject({
    games: 3,
    faults: 1,
    results: [
      { seed: 1, turns: 3 },
      { seed: 2, turns: 1, outcome: "cut-off", fault },
      { seed: 3, turns: 3 },
    ],
  });
  expect(report.mean).toBe(report.results.reduce((sum, { score }) => sum + score, 0) / 3);
  expect(survivors(join(cwd, "pids"))).toEqual([]);
});

const moduleThat = (statement) => `import { appendFileSync, statSync } from "node:fs";
appendFileSync("pids", process.pid + "\\n");
appendFileSync("matches", "x");
export function act(): unknown {
  if (statSync("matches").size === 2) { console.log("my last words"); ${statement} }
  return "E";
}`;

const functionThat = (statement) => `import os
print(os.getpid(), file=open("pids", "a"))
print("x", end="", file=open("matches", "a"))
def act(observation):
    if os.path.getsize("matches") == 2:
        print("my last words")
        ${statement}
    return "E"`;

test.each([
  ["bot.ts", "for (;;);", "timeout", /no answer within/, IMPATIENT],
  ["bot.ts", "return new Promise(() => {});", "timeout", /no answer within/, IMPATIENT],
  ["bot.ts", 'throw new RangeError("oops");', "crash", /RangeError: oops/, []],
  ["bot.ts", 'for (;;) console.log("my last words".repeat(999));', "limit", /printed over/, []],
  ["bot.ts", "return 7n;", "crash", /its action is not JSON/, []],
  ["bot.ts", "return;", "illegal-action", /not null/, []],
  ["bot.ts", "process.exit(0);", "quit", /exited before/, []],
  ["bot.py", "while True: pass", "timeout", /no answer within/, IMPATIENT],
  ["bot.py", "input()", "crash", /EOFError/, []],
  ["bot.py", "os.kill(os.getpid(), 11)", "crash", /killed by SIGSEGV/, []],
  ["bot.py", "return {1}", "crash", /holds a set, which is not JSON/, []],
  ["bot.py", "exit()", "quit", /exited before/, []],
])("%s with `%s` has one fault", async (file, statement, kind, message, flags) => {
  const cwd = scratchFolder({ [file]: (file === "bot.ts" ? moduleThat : functionThat)(statement) });
  const { faults, results } = await evaluate(file, flags, cwd);
  expect(faults).toBe(1);
  expect(results[1].fault).toMatchObject({
    kind,
    turn: 1,
    message: expect.stringMatching(message),
    output: expect.stringContaining("my last words"),
  });
  expect(survivors(join(cwd, "pids"))).toEqual([]);
});

test("start-up has its own allowance, and a limit can be switched off", async () => {
  const cwd = scratchFolder({
    "slow_start.py": 'import time\ntime.sleep(2.5)\ndef act(observation): return "E"',
  });
  const run = async (...flags) =>
    JSON.parse(
      (
        await gridcade(["run", ...OPEN_FIELD, "--bot", "slow_start.py", "--json", ...flags], {
          cwd,
        })
      ).stdout,
    );
  const [apart, limited, unlimited] = await Promise.all([
    run(...IMPATIENT),
    run("--start-timeout", "1"),
    run("--move-timeout", "0"),
  ]);
  expect(limited.fault).toMatchObject({ kind: "timeout", turn: 0 });
  expect([apart.fault, unlimited.fault]).toEqual([undefined, undefined]);
});

test("an answer that came while gridcade was held up is no time-out", async () => {
  const bot = `import os, signal, time
def act(observation, turn):
    if turn["number"] == 1:
        gridcade = int(open("gridcade.pid").read())
        os.kill(gridcade, signal.SIGSTOP)
        if os.fork() == 0:
            time.sleep(3)
            os.kill(gridcade, signal.SIGCONT)
            os._exit(0)
    return "E"`;
  const cwd = scratchFolder({ "bot.py": bot });
  const running = startGridcade(["run", ...OPEN_FIELD, "--bot", "bot.py", ...IMPATIENT], { cwd });
  writeFileSync(join(cwd, "gridcade.pid"), String(running.child.pid));
  expect(await running.ended).toMatchObject({ code: 0, stderr: "" });
});

test.each(["SIGINT", "SIGTERM", "SIGKILL"])(
  "a looping bot does not outlive a %s to gridcade",
  async (signal) => {
    const cwd = scratchFolder({
      "bot.py": functionThat('open("looping", "w").close()\n        while True: pass'),
      matches: "x",
    });
    const running = startGridcade(
      ["run", ...OPEN_FIELD, "--bot", "bot.py", "--move-timeout", "0"],
      { cwd },
    );
    await expect.poll(() => existsSync(join(cwd, "looping")), PATIENTLY).toBe(true);
    expect(survivors(join(cwd, "pids"))).toHaveLength(1);
    running.child.kill(signal);
    await running.ended;
    await expect.poll(() => survivors(join(cwd, "pids")), PATIENTLY).toEqual([]);
  },
);
