// `npm run tune COURSE GENERATIONS`: improves a champion's weights, and prints them for the source.
import { Random } from "../../src/core/random.ts";
import { COURSES } from "./courses.ts";
import { evolve } from "./evolution.ts";

/** Far from the seeds on which the champions' figures are reported. */
const FIRST_SEED = 1_000_000;
const BAD_USAGE = 2;

const [name = "", count = ""] = process.argv.slice(2);
const course = Object.hasOwn(COURSES, name) ? COURSES[name] : undefined;
if (!course || !/^\d+$/.test(count)) {
  console.error(`Usage: npm run tune ${Object.keys(COURSES).join("|")} GENERATIONS`);
  process.exit(BAD_USAGE);
}

const random = new Random(FIRST_SEED);
let seed = FIRST_SEED;
let { weights } = course;
for (let generation = 1; generation <= Number(count); generation++) {
  const result = evolve(weights, course.scoreOf, () => seed++, random);
  weights = result.weights;
  console.log(`${generation}: mean ${Math.round(result.meanScore)}, ${JSON.stringify(weights)}`);
}
