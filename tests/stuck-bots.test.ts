import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { gridcade, PATIENTLY, scratchFolder, startGridcade } from "./support/cli.ts";

const pythonThat = (statement) => `import time
def think():
    print("thinking")
    ${statement}
def act(observation, turn):
    if turn["number"] == 3:
        think()
    return turn["legalActions"][0]
`;
const RUN = ["run", "tetris-classic", "--bot", "bot.py", "--seed", "1"];
const STACK = /line 7, in act\n.*\n.*bot\.py", line 4, in think/;

test.each(["while True: pass", "time.sleep(1000)"])(
  "a time-out in `%s` shows the line",
  async (stuck) => {
    const cwd = scratchFolder({ "bot.py": pythonThat(stuck) });
    const { stdout } = await gridcade([...RUN, "--move-timeout", "2", "--json"], { cwd });
    expect(JSON.parse(stdout).fault).toMatchObject({
      kind: "timeout",
      turn: 3,
      message: "no answer within 2 s. Is it stuck in a loop?",
      traceback: expect.stringMatching(STACK),
    });
  },
);

test("Ctrl-C says how far the match had come, and where a stuck bot is", async () => {
  const cwd = scratchFolder({ "bot.py": pythonThat("import os; os.system('sleep 1000')") });
  const { child, seen, ended } = startGridcade([...RUN, "--move-timeout", "0", "--verbose"], {
    cwd,
  });
  await expect.poll(() => seen.stderr, PATIENTLY).toContain("thinking");
  await sleep(1200); // Until then it counts as only thinking.
  child.kill("SIGINT");
  const { code, stderr } = await ended;
  expect([code, stderr]).toEqual([130, expect.stringContaining("Interrupted after 2 turns.")]);
  expect(stderr).toMatch(STACK);
});

test("breakpoint() gets advice", async () => {
  const cwd = scratchFolder({ "bot.py": pythonThat("breakpoint()") });
  expect((await gridcade(RUN, { cwd })).stderr).toContain("attach a debugger such as debugpy");
});

test("eval warns at once, and once, of a bot that does not load", async () => {
  const cwd = scratchFolder({ "bot.py": "def act(" });
  const { stderr } = await gridcade(["eval", "snake", "--bot", "bot.py", "--seeds", "1..3"], {
    cwd,
  });
  expect(stderr.match(/warning: bot.py failed at start-up.*SyntaxError/g)).toHaveLength(1);
});
