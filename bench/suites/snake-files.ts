import { chmodSync, cpSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { CLI } from "../../scripts/project.js";
import { play } from "../../src/node.ts";
import { bestCpuMs, nodeUsage, scratchFolder } from "../measure.ts";
import { writeGameFile, type GamePlan } from "../snake-files.ts";
import type { Figure, Suite } from "../suite.ts";

const LARGE: GamePlan = { rows: 2000, cols: 2000, moves: 1_000_000, format: "png" };
const TEN_TIMES: GamePlan = { rows: 5000, cols: 8000, moves: 10_000_000, format: "png" };
/** The sizes of the course's eight cases, which are not ours to keep here. */
const LIKE_THE_COURSE: readonly GamePlan[] = [
  { rows: 100, cols: 200, moves: 106, format: "png" },
  { rows: 50, cols: 50, moves: 48, format: "json" },
  { rows: 50, cols: 200, moves: 179, format: "png" },
  { rows: 100, cols: 100, moves: 868, format: "json" },
  { rows: 100, cols: 100, moves: 209, format: "json" },
  { rows: 30, cols: 30, moves: 100, format: "png" },
  { rows: 30, cols: 60, moves: 202, format: "png" },
  { rows: 200, cols: 30, moves: 65, format: "png" },
];
const STUDENT = { name: "student, recorded", courseMs: 32, largeMs: 4000, largeMb: 396 };
const WARM_RUNS = 50;
const WRITABLE = 0o755;

/** A copy of the course's own cases, if the folder of the conformance suite is given. */
function courseCases(folder: string): string[] | undefined {
  const data = process.env["GRIDCADE_CONFORMANCE_DATA"];
  if (!data) return undefined;
  const copy = join(folder, "data");
  const source = resolve(process.env["INIT_CWD"] ?? ".", data, "snake/course/data");
  cpSync(source, copy, { recursive: true });
  chmodSync(copy, WRITABLE);
  const names = readdirSync(copy).filter((name) => name.startsWith("gamefile"));
  return names.map((name) => join(copy, name));
}

export default {
  summary: "Snake game files, small and large",
  *measure(): Generator<Figure> {
    const folder = scratchFolder();
    const published = courseCases(folder);
    const cases = published ?? LIKE_THE_COURSE.map((plan) => writeGameFile(folder, plan));
    yield {
      name: `play, warm, on ${published ? "the course's eight cases" : "eight cases of the course's sizes"}`,
      value: bestCpuMs(() => cases.forEach((path) => play(path)), WARM_RUNS),
      unit: "ms",
      reference: { name: STUDENT.name, value: STUDENT.courseMs },
      required: { atMost: 12 },
    };

    const large = nodeUsage([CLI, "snake", writeGameFile(folder, LARGE)]);
    yield {
      name: "gridcade snake, 2000 x 2000, a million moves",
      value: large.cpuMs,
      unit: "ms",
      reference: { name: STUDENT.name, value: STUDENT.largeMs },
      required: { atMost: 700 },
    };
    yield {
      name: "  its peak memory",
      value: large.peakMb,
      unit: "MB",
      reference: { name: STUDENT.name, value: STUDENT.largeMb },
      required: { atMost: 200 },
    };

    const larger = nodeUsage([CLI, "snake", writeGameFile(folder, TEN_TIMES)], { runs: 2 });
    yield {
      name: "ten times the cells and moves",
      value: larger.cpuMs,
      unit: "ms",
      reference: { name: "the above", value: large.cpuMs },
      requiredRatio: { atMost: 12 },
    };
    yield {
      name: "  its peak memory",
      value: larger.peakMb,
      unit: "MB",
      reference: { name: "the above", value: large.peakMb },
      requiredRatio: { atMost: 12 },
    };
  },
} satisfies Suite;
