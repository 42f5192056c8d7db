import { basename } from "node:path";
import { gridcade, scratchFolder } from "./cli.ts";

/** Grades a class, given each student's main.py or their files by name. */
export async function gradeClass(students, flags = [], { cwd = scratchFolder(), env = {} } = {}) {
  const files = Object.entries(students).flatMap(([student, work]) =>
    Object.entries(typeof work === "string" ? { "main.py": work } : work).map(([name, code]) => [
      `${student}/${name}`,
      code,
    ]),
  );
  const folder = scratchFolder(Object.fromEntries(files));
  const run = await gridcade(["grade", folder, "--json", "--seed", "1", ...flags], { cwd, env });
  const report = JSON.parse(run.stdout || '{"submissions": []}');
  const grades = Object.fromEntries(report.submissions.map((each) => [basename(each.path), each]));
  const rules = Object.fromEntries(
    Object.entries(grades).map(([name, { failures }]) => [name, failures.map(({ rule }) => rule)]),
  );
  return { ...run, cwd, folder, report, grades, rules };
}
