// Ways to measure. They use CPU time, which other work on the machine disturbs far less than it
// does the time on the wall.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../scripts/project.js";

export const MS_PER_SECOND = 1000;
const MICROSECONDS_PER_MS = 1000;
const DEFAULT_RUNS = 5;
const USAGE_PROBE = join(ROOT, "bench/usage-probe.cjs");

/** The CPU time that this process has used so far, on all its threads. */
export function cpuMsNow(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / MICROSECONDS_PER_MS;
}

/** The CPU time of the quickest of several runs, so of warm code. */
export function bestCpuMs(work: () => void, runs = DEFAULT_RUNS): number {
  let best = Infinity;
  for (let run = 0; run < runs; run++) {
    const start = cpuMsNow();
    work();
    best = Math.min(best, cpuMsNow() - start);
  }
  return best;
}

/** How many things a CPU second `work` does at best, given that one run does `count`. */
export function bestRate(count: number, work: () => void, runs = DEFAULT_RUNS): number {
  return (count * MS_PER_SECOND) / bestCpuMs(work, runs);
}

export interface Usage {
  readonly cpuMs: number;
  readonly peakMb: number;
  readonly wallMs: number;
}

/** What a whole Node process uses, its children aside: the least of each over several runs. */
export function nodeUsage(
  args: readonly string[],
  { cwd = ROOT, runs = DEFAULT_RUNS, exitCode = 0 } = {},
): Usage {
  const usages = Array.from({ length: runs }, () => runNode(args, cwd, exitCode));
  const least = (key: keyof Usage): number => Math.min(...usages.map((usage) => usage[key]));
  return { cpuMs: least("cpuMs"), peakMb: least("peakMb"), wallMs: least("wallMs") };
}

/** An empty folder that is removed when this process ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "gridcade-bench-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

function runNode(args: readonly string[], cwd: string, exitCode: number): Usage {
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, ["--require", USAGE_PROBE, ...args], {
    cwd,
    // Reading certificates would triple the start of an empty Node, and flatter ratios to it.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    encoding: "utf8",
    stdio: ["ignore", "ignore", "pipe", "pipe"],
  });
  const wallMs = performance.now() - start;
  const [, , stderr, report] = output;
  if (status !== exitCode || !report) throw new Error(`node ${args.join(" ")} failed:\n${stderr}`);
  return { ...(JSON.parse(report) as Omit<Usage, "wallMs">), wallMs };
}
