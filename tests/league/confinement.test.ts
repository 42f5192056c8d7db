import * as fs from "node:fs";
import { createServer } from "node:net";
import { join as joinPath } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { PATIENTLY, scratchFolder } from "../support/cli.ts";
import { bytesOf } from "../support/fixtures.ts";
import { enter, openLeague, pythonBot } from "../support/league.ts";

const MIB = 2 ** 20;

/** A bot that prints the value of each expression, or the name of the error that it raises. */
function probingBot(expressions) {
  return pythonBot(`
import errno, os, socket, time
def fill(count, mebibytes):
    for number in range(count):
        with open(f"file{number}", "wb") as file:
            os.posix_fallocate(file.fileno(), 0, mebibytes * 2**20)
def fork(count):
    for _ in range(count):
        if os.fork() == 0:
            time.sleep(600)
for expression in ${JSON.stringify(expressions)}:
    try:
        print(eval(expression))
    except OSError as error:
        print(errno.errorcode[error.errno])
raise SystemExit(1)`);
}

async function answersOf(client, expressions) {
  const { id } = await enter(client, probingBot(expressions));
  return (await client.log(id, "practice", 1)).trimEnd().split("\n");
}

test("an entry sees neither the database, other files, other entries nor the environment", async () => {
  vi.stubEnv("MOCK_SECRET", "secret");
  // With three jobs, two trials run at once.
  const { home, join } = await openLeague({ games: 1, jobs: 3 });
  const outside = joinPath(scratchFolder({ "notes.txt": "private" }), "notes.txt");
  const work = joinPath(home, "league/work");
  const foldersAtWork = () => fs.readdirSync(work).length;
  await join("Bo").submit("bot.py", bytesOf(pythonBot("import time; time.sleep(50)")));
  await expect.poll(foldersAtWork, PATIENTLY).toBe(1);
  const othersBot = joinPath(work, fs.readdirSync(work)[0], "entry/bot.py");
  await expect.poll(() => fs.existsSync(othersBot), PATIENTLY).toBe(true);

  const files = [joinPath(home, "league/leagues.db"), outside, othersBot];
  const reads = files.map((path) => `open(${JSON.stringify(path)}).read()`);
  const answers = await answersOf(join("Ada"), [...reads, 'os.environ.get("MOCK_SECRET")']);
  expect(answers).toEqual(["ENOENT", "ENOENT", "ENOENT", "None"]);
  expect(fs.existsSync(othersBot)).toBe(true);
});

test("an entry cannot reach a server on this machine", async () => {
  let connections = 0;
  const server = createServer((socket) => (connections++, socket.destroy()));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close());
  const { join } = await openLeague();
  const connect = `socket.create_connection(("127.0.0.1", ${server.address().port}))`;
  expect(await answersOf(join("Ada"), [connect])).toEqual(["ECONNREFUSED"]);
  expect(connections).toBe(0);
});

test("an entry is held to the limits on disk and processes", async () => {
  const { join } = await openLeague({ limits: { memoryBytes: 8192 * MIB } });
  const attempts = ["fill(1, 1)", "fill(1, 65)", "fill(5, 60)", "fork(2)", "fork(200)"];
  const answers = await answersOf(join("Ada"), attempts);
  expect(answers).toEqual(["None", "EFBIG", "ENOSPC", "None", "EAGAIN"]);
});

test.each([
  ["start-up time", { startMs: 200 }, pythonBot("import time; time.sleep(600)"), /within 0.2 s/],
  ["move time", { moveMs: 200 }, "import time\ndef act(_): time.sleep(600)", /within 0.2 s/],
  [
    "game time",
    { gameMs: 300, moveMs: 600_000 },
    "import time\ndef act(_): time.sleep(600)",
    /took over 0.3 s/,
  ],
  ["memory", { memoryBytes: 128 * MIB }, "kept = bytes(2**28)", /MemoryError/],
  ["output", {}, "while True: print('x' * 2**20)", /printed over 16 MiB/],
])("an entry past the limit on %s fails its trial", async (_limit, limits, code, message) => {
  const { join } = await openLeague({ limits });
  const ada = join("Ada");
  const { id, state, practice } = await enter(ada, code);
  expect([state, practice.length]).toEqual(["rejected", 1]);
  expect(practice[0].fault.message).toMatch(message);
  expect((await ada.log(id, "practice", 1)).length).toBeLessThan(40_000);
});

test("a server without Python keeps the entry, blames nobody, and tells the organiser", async () => {
  vi.stubEnv("GRIDCADE_PYTHON", "no-such-python");
  const { join, warnings } = await openLeague();
  const ada = join("Ada");
  const { id } = await ada.submit("bot.py", bytesOf(pythonBot()));
  await expect
    .poll(() => ada.entry(id), PATIENTLY)
    .toMatchObject({ state: "trial", delayed: true });
  expect(warnings[0]).toMatch(/entry 1 .* tried again in 1 second: GRIDCADE_PYTHON/);
});
