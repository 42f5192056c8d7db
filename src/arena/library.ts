import { availableParallelism } from "node:os";
import { defaultSeed, seedSchema, type Game } from "../core/game.ts";
import type { Fault } from "../core/player.ts";
import type { MatchResult, Replay } from "../core/replay.ts";
import { runMatch } from "../core/runner.ts";
import { validate, wholeNumber } from "../core/validate.ts";
import { loadGame } from "../games/catalogue.ts";
import { resolveBot } from "./bot-source.ts";
import { Evaluation } from "./eval/evaluation.ts";
import { makeReport, type EvaluationReport } from "./eval/report.ts";
import { withoutRepeats } from "./eval/seeds.ts";
import { DEFAULT_LIMITS, MAX_JOBS, type Limits } from "./limits.ts";
import { createPlayer } from "./players.ts";

// `run` and `eval` for programs. Bots are named as `--bot` names them.

interface Request {
  readonly game: string;
  readonly options?: object;
  readonly limits?: Partial<Limits>;
  readonly signal?: AbortSignal;
}

export interface RunRequest extends Request {
  readonly bot: string;
  readonly seed?: number;
}

export interface RunResult extends MatchResult {
  readonly seed: number;
  readonly fault: Fault | undefined;
  readonly replay: Replay;
}

export interface EvaluationRequest extends Request {
  readonly bots: readonly string[];
  readonly seeds: Iterable<number>;
  /** How many games run at once; by default, one for each core. */
  readonly jobs?: number;
  readonly untilDecided?: boolean;
}

async function rulesOf(request: Request): Promise<{ game: Game; options: object; limits: Limits }> {
  const game = await loadGame(request.game);
  const options = game.parseOptions(request.options ?? {});
  return { game, options, limits: { ...DEFAULT_LIMITS, ...request.limits } };
}

/** Plays one match. A bot's fault is part of the result; a wrong request rejects with InputError. */
export async function run(request: RunRequest): Promise<RunResult> {
  const { game, options, limits } = await rulesOf(request);
  const { bot, seed = defaultSeed(game, options), signal } = request;
  const player = await createPlayer(game, resolveBot(game, bot), { limits });
  try {
    const report = await runMatch(player, { game, options, seed, signal, record: true });
    const { score, outcome, turns, fault, recording } = report;
    return { seed, score, outcome, turns, fault, replay: recording!.toReplay({ player: bot }) };
  } finally {
    await player.close();
  }
}

/** Plays each bot on each seed, and compares them. */
export async function evaluate(request: EvaluationRequest): Promise<EvaluationReport> {
  const { game, options, limits } = await rulesOf(request);
  const { bots, untilDecided = false, signal } = request;
  const seeds = withoutRepeats(
    Float64Array.from(request.seeds, (seed) => validate(seedSchema, seed, "a seed")),
  );
  const jobs = validate(wholeNumber(1, MAX_JOBS), request.jobs ?? availableParallelism(), "jobs");
  const evaluation = new Evaluation({ game, options, bots, seeds, untilDecided });
  await evaluation.run({ jobs, limits, signal });
  const report = makeReport(evaluation);
  return { ...report, bots: report.bots.map((bot) => ({ ...bot, results: [...bot.results] })) };
}
