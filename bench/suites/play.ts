import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT } from "../../scripts/project.js";
import { MS_PER_SECOND, scratchFolder } from "../measure.ts";
import type { Figure, Suite } from "../suite.ts";

const FRAME = { name: "a frame", value: MS_PER_SECOND / 60 };
const PRESSES = 200;
const BETWEEN_PRESSES_MS = 10;
const PERCENTILE = 0.95;
/** Node tidies its heap once, some seconds after it goes idle. */
const SETTLING_MS = 12_000;
const PAUSE_MS = 5000;
const NANOSECONDS_PER_MS = 1e6;
const LEFT_AND_RIGHT = ["\x1b[D", "\x1b[C"];

/** Node has no pseudo-terminals. The first line out is the id of the process inside. */
const IN_A_TERMINAL = [
  "import pty, sys",
  'pty.spawn(["sh", "-c", \'echo $$; exec "$@"\', "sh", *sys.argv[1:]])',
].join("\n");

/** Time on a processor, as Linux counts it for a process's main thread. */
function cpuMsOf(pid: number): number {
  return Number.parseInt(readFileSync(`/proc/${pid}/schedstat`, "utf8")) / NANOSECONDS_PER_MS;
}

export default {
  summary: "contest Tetris played in a pseudo-terminal",
  async *measure(): AsyncGenerator<Figure> {
    const command = [join(ROOT, "dist/cli/bin.js"), "play", "tetris-contest", "--level", "3"];
    const env = {
      PATH: process.env["PATH"],
      TERM: "xterm-256color",
      GRIDCADE_HOME: scratchFolder(),
    };
    const args = ["-c", IN_A_TERMINAL, process.execPath, ...command, "--interval-ms", "100000"];
    const { stdin, stdout } = spawn(process.env["GRIDCADE_PYTHON"] ?? "python3", args, { env });
    let shown = "";
    stdout.setEncoding("utf8").on("data", (text: string) => (shown += text));
    while (!shown.includes("HOLD")) await once(stdout, "data");

    const delays: number[] = [];
    for (let press = 0; press < PRESSES; press++) {
      await sleep(BETWEEN_PRESSES_MS);
      const pressedAt = performance.now();
      stdin.write(LEFT_AND_RIGHT[press % 2]!);
      await once(stdout, "data");
      delays.push(performance.now() - pressedAt);
    }
    yield {
      name: "key to redrawn screen, 95th percentile",
      value: delays.toSorted((a, b) => a - b)[PRESSES * PERCENTILE]!,
      unit: "ms",
      reference: FRAME,
      requiredRatio: { atMost: 1 },
    };

    stdin.write("p");
    await sleep(SETTLING_MS);
    const pid = Number.parseInt(shown);
    const before = cpuMsOf(pid);
    await sleep(PAUSE_MS);
    const value = cpuMsOf(pid) - before;
    yield { name: "CPU time in 5 s of pause", value, unit: "ms", required: { atMost: 1 } };
    stdin.write("q");
    await once(stdout, "end");
  },
} satisfies Suite;
