import { runTests } from "./vitest.js";

runTests("product", process.argv.slice(2));
