// The entry point `gridcade/node`: what needs files or processes. Every export here is a promise.

export type { BotReport, EvaluationReport, GameResult, PairReport } from "./arena/eval/report.ts";
export { evaluate, run } from "./arena/library.ts";
export type { EvaluationRequest, RunRequest, RunResult } from "./arena/library.ts";
export type { Limits } from "./arena/limits.ts";
export type { Fault } from "./core/player.ts";
export { play, type PlayOptions } from "./files/snake/play.ts";
