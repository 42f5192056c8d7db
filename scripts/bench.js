// `npm run bench [SUITE...]`: runs the suites in bench/suites against the built product.
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { compileBenchFile, runBenchFile } from "./bench-files.js";
import { ensureBuilt, ensureInstalled, ROOT } from "./project.js";

const SUITES = join(ROOT, "bench/suites");
const EVERY_SUITE = "all";
const BAD_USAGE = 2;

ensureInstalled();
ensureBuilt();

/** @type {Map<string, { summary: string, slow?: boolean, url: string }>} */
const suites = new Map();
for (const file of readdirSync(SUITES).toSorted()) {
  const url = pathToFileURL(await compileBenchFile(join(SUITES, file))).href;
  const { summary, slow } = (await import(url)).default;
  suites.set(basename(file, ".ts"), { summary, slow, url });
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => name !== EVERY_SUITE && !suites.has(name));
if (unknown) {
  console.error(`There is no suite "${unknown}". Name some of these, or "${EVERY_SUITE}":`);
  for (const [name, { summary, slow }] of suites) {
    console.error(`  ${name}${slow ? " (slow)" : ""}: ${summary}`);
  }
  process.exit(BAD_USAGE);
}

const leftOut = [];
for (const [name, { slow, url }] of suites) {
  const isChosen = asked.length === 0 ? !slow : asked.includes(name) || asked.includes(EVERY_SUITE);
  // A process for each suite, so that none runs on code that was optimised for another.
  if (isChosen && !(await runBenchFile("bench/run-suite.ts", [name, url]))) process.exitCode = 1;
  if (!isChosen && asked.length === 0) leftOut.push(name);
}
if (leftOut.length > 0) console.log(`Slow suites run only when named: ${leftOut.join(", ")}`);
