import * as v from "valibot";
import { InputError } from "./errors.ts";
import { quote, unknownNameMessage, withCommas } from "./text.ts";

export type Schema<Output> = v.GenericSchema<unknown, Output>;

const TYPE_NAMES: Readonly<Record<string, string>> = {
  array: "a list",
  boolean: "true or false",
  number: "a number",
  object: "an object",
  record: "an object",
  strict_object: "an object",
  string: "text",
  tuple: "a list",
};

/** `value` as the schema's type, or an InputError that names the first wrong part of it. */
export function validate<Output>(schema: Schema<Output>, value: unknown, subject: string): Output {
  const result = v.safeParse(schema, value, { abortEarly: true, message: plainMessage });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new InputError(describeIssue(issue, subject));
}

export function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  const range = `a whole number from ${withCommas(min)} to ${withCommas(max)}`;
  const message = (issue: v.BaseIssue<unknown>): string => mustBe(range, issue.input);
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(min, message),
    v.maxValue(max, message),
  );
}

export function mustBe(expected: string, received: unknown): string {
  return `must be ${expected}, not ${quote(received)}`;
}

/** A message for a picklist, which suggests the nearest choice. */
export function notAChoice(choices: readonly string[]): (issue: v.BaseIssue<unknown>) => string {
  return (issue) => `has the ${unknownNameMessage("value", String(issue.input), choices)}`;
}

function plainMessage(issue: v.BaseIssue<unknown>): string {
  if (issue.expected === "never") return "is not known here";
  if (issue.input === undefined) return "is missing";
  const expected = TYPE_NAMES[issue.type] ?? issue.expected;
  return expected === null ? "is not valid" : mustBe(expected, issue.input);
}

function describeIssue(issue: v.BaseIssue<unknown>, subject: string): string {
  const steps = (issue.path ?? []).map(({ key }) =>
    typeof key === "number" ? `[${key}]` : `.${String(key)}`,
  );
  if (steps.length === 0) return `${subject} ${issue.message}`;
  return `${quote(steps.join("").replace(/^\./, ""))} in ${subject} ${issue.message}`;
}

/** Documents a part of a schema, for the JSON Schemas and editor types made from it. */
export function described<Part extends v.GenericSchema>(
  part: Part,
  description: string,
): v.GenericSchema<v.InferInput<Part>, v.InferOutput<Part>> {
  return v.pipe(part, v.description(description));
}
