// Runs one compiled suite and prints its figures. Exits 1 if one falls short.
import { describeFigure, holds } from "./report.ts";
import type { Suite } from "./suite.ts";

const [name = "", url = ""] = process.argv.slice(2);
const { default: suite } = (await import(url)) as { default: Suite };

console.log(`${name}: ${suite.summary}`);
for await (const figure of suite.measure()) {
  console.log(describeFigure(figure));
  if (!holds(figure)) process.exitCode = 1;
}
console.log();
