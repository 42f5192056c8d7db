import type { Fault } from "../core/player.ts";
import type { MatchResult } from "../core/replay.ts";
import { countOf } from "../core/text.ts";

export function describeResult({ score, outcome, turns }: MatchResult): string {
  return `score ${score}, ${outcome.replace("-", " ")} after ${countOf(turns, "turn")}`;
}

export function whenOf({ turn }: Fault): string {
  return turn === 0 ? "at start-up" : `on turn ${turn}`;
}
