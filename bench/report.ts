import type { Bound, Figure } from "./suite.ts";

const COLUMN_WIDTHS = [50, 20, 40, 22];
const WHOLE_FROM = 1000;

export function holds({ value, reference, required, requiredRatio }: Figure): boolean {
  const ratio = value / (reference?.value ?? NaN);
  return isWithin(value, required) && isWithin(ratio, requiredRatio);
}

/** One line: the figure, its ratio to the reference, the requirement, and whether that holds. */
export function describeFigure(figure: Figure): string {
  const { name, value, unit, reference, required, requiredRatio } = figure;
  const comparison = reference
    ? `${show(value / reference.value, "x")} ${reference.name} (${show(reference.value, "")})`
    : "";
  const requirements = [showBound(required, unit), showBound(requiredRatio, "x")].filter(Boolean);
  const verdict = holds(figure) ? "holds" : "FALLS SHORT";
  const columns = [name, show(value, unit), comparison, requirements.join(", ")];
  const padded = columns.map((text, column) => text.padEnd(COLUMN_WIDTHS[column]!));
  return `  ${padded.join(" ")} ${requirements.length > 0 ? verdict : ""}`.trimEnd();
}

function isWithin(value: number, bound: Bound | undefined): boolean {
  if (!bound) return true;
  return "atLeast" in bound ? value >= bound.atLeast : value <= bound.atMost;
}

function showBound(bound: Bound | undefined, unit: string): string {
  if (!bound) return "";
  return "atLeast" in bound ? `>= ${show(bound.atLeast, unit)}` : `<= ${show(bound.atMost, unit)}`;
}

function show(value: number, unit: string): string {
  const digits =
    Math.abs(value) >= WHOLE_FROM ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 4 };
  return `${value.toLocaleString("en-US", digits)} ${unit}`.trimEnd();
}
