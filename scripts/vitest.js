import { ensureTestPrograms } from "./programs.js";
import { ensureBuilt, ensureInstalled, runTool } from "./project.js";

/**
 * Makes everything ready, and runs one project of vitest.config.ts.
 * @param {string} project
 * @param {string[]} args
 */
export function runTests(project, args) {
  ensureInstalled();
  ensureBuilt();
  ensureTestPrograms();
  runTool("vitest/vitest.mjs", ["run", "--project", project, ...args], { stdio: "inherit" });
}
