import { CLI } from "../../scripts/project.js";
import { nodeUsage, scratchFolder } from "../measure.ts";
import { writeGameFile } from "../snake-files.ts";
import type { Figure, Suite } from "../suite.ts";

const ROUNDS = 20;

/** Takes turns with an empty Node, so that both meet the same load, and keeps each one's best. */
function besideNode(name: string, args: readonly string[]): Figure {
  let value = Infinity;
  let reference = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    reference = Math.min(reference, nodeUsage(["-e", "0"], { runs: 1 }).cpuMs);
    value = Math.min(value, nodeUsage([CLI, ...args], { runs: 1 }).cpuMs);
  }
  return {
    name,
    value,
    unit: "ms",
    reference: { name: "node -e 0", value: reference },
    requiredRatio: { atMost: 2.5 },
  };
}

export default {
  summary: "the CPU time of a whole short command",
  *measure(): Generator<Figure> {
    yield besideNode("gridcade --help", ["--help"]);
    const small = writeGameFile(scratchFolder(), { rows: 30, cols: 30, moves: 100, format: "png" });
    yield besideNode("gridcade snake, on a small file", ["snake", small]);
  },
} satisfies Suite;
