import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { CLI } from "../../scripts/project.js";
import { nodeUsage, scratchFolder, type Usage } from "../measure.ts";
import type { Figure, Suite } from "../suite.ts";
import { PAST_THE_LIMIT, SHAPES, type Input, type Shape } from "../worst-inputs.ts";

const GROWTH = 10;
/** Linear growth gives 10, a little more with the garbage collector's help, and quadratic 100. */
const MOST_RATIO = 20;
/** A smaller cost is lost in the variation of a process's start. */
const LEAST_COST = { cpuMs: 40, peakMb: 10 };
/** The slowest refusal must first count 50 million moves. */
const MOST_TO_REFUSE = { cpuMs: 3000, peakMb: 500 };
const MEASURES = [
  ["cpuMs", "ms"],
  ["peakMb", "MB"],
] as const;

function usageOf({ args, files }: Input, exitCode: number, folder: string, runs = 1): Usage {
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return nodeUsage([CLI, ...args], { cwd: folder, runs, exitCode });
}

/** What the input costs beyond the same command on the smallest input of its shape. */
function* growthOf(shape: Shape, folder: string): Generator<Figure> {
  const at = (size: number, runs: number): Usage =>
    usageOf(shape.make(size), shape.exitCode, folder, runs);
  const [smallest, small, large] = [at(1, 2), at(shape.size, 1), at(GROWTH * shape.size, 1)];
  for (const [key, unit] of MEASURES) {
    const costOf = (usage: Usage): number => Math.max(usage[key] - smallest[key], LEAST_COST[key]);
    yield {
      name: key === "cpuMs" ? shape.name : "  its memory",
      value: costOf(large),
      unit,
      reference: { name: "a tenth of it", value: costOf(small) },
      requiredRatio: { atMost: MOST_RATIO },
    };
  }
}

export default {
  summary: "readers on their worst input: how the cost grows, and how soon too much is refused",
  slow: true,
  *measure(): Generator<Figure> {
    const folder = scratchFolder();
    process.env["GRIDCADE_HOME"] = folder;
    delete process.env["GRIDCADE_SCORES"];
    for (const shape of SHAPES) yield* growthOf(shape, folder);
    for (const [name, exitCode, make] of PAST_THE_LIMIT) {
      const usage = usageOf(make(), exitCode, folder);
      for (const [key, unit] of MEASURES) {
        const label = key === "cpuMs" ? `refuses ${name}` : "  its memory";
        yield { name: label, value: usage[key], unit, required: { atMost: MOST_TO_REFUSE[key] } };
      }
    }
  },
} satisfies Suite;
