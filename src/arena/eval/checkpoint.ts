import { appendFileSync, createReadStream, rmSync } from "node:fs";
import { createInterface } from "node:readline";
import * as v from "valibot";
import { InputError, messageOf } from "../../core/errors.ts";
import { isRecord } from "../../core/json.ts";
import { OUTCOMES } from "../../core/match.ts";
import { FAULT_KINDS } from "../../core/player.ts";
import { wholeNumber } from "../../core/validate.ts";
import { dataPath } from "../../files/places.ts";
import { kindOfPath } from "../../files/read.ts";
import { explainFileError } from "../../files/system-error.ts";
import { writeAtomically } from "../../files/write.ts";
import type { Batch } from "./batch.ts";
import type { Evaluation } from "./evaluation.ts";
import { fingerprintOf, nameOfPlan } from "./fingerprint.ts";

const FORMAT = "gridcade-evaluation";
const VERSION = 1;
const SAVE_EVERY_MS = 1000;
const MICROSECONDS_PER_MS = 1000;

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const faultSchema = v.object({
  kind: v.picklist(FAULT_KINDS),
  message: v.string(),
  turn: count,
  traceback: v.optional(v.string()),
  output: v.optional(v.string()),
});
const lineSchema = v.object({
  bot: count,
  from: count,
  scores: v.array(v.number()),
  outcomes: v.array(wholeNumber(0, OUTCOMES.length - 1)),
  turns: v.array(count),
  thinkingMs: v.array(v.number()),
  faults: v.array(v.tuple([count, faultSchema])),
});

/**
 * The finished games of an evaluation under way: a heading, then a JSON line for each batch.
 * Lines are only added, so even a kill loses at most the last second's, which are played again.
 */
export class Checkpoint {
  readonly path: string;
  readonly #evaluation: Evaluation;
  readonly #fingerprints: readonly string[];
  readonly #warn: (message: string) => void;
  #unsaved: string[] = [];
  #timer: NodeJS.Timeout | undefined;
  #state: "new" | "open" | "unwritable" = "new";

  constructor(evaluation: Evaluation, warn: (message: string) => void) {
    this.path = dataPath("evaluations", `${nameOfPlan(evaluation)}.jsonl`);
    this.#evaluation = evaluation;
    this.#fingerprints = evaluation.sources.map(fingerprintOf);
    this.#warn = warn;
  }

  get exists(): boolean {
    return kindOfPath(this.path) === "file";
  }

  /** Enters the saved games into the evaluation. Throws InputError if they are not to be trusted. */
  async restore(): Promise<void> {
    let hasHeading = false;
    try {
      for await (const line of createInterface({ input: createReadStream(this.path) })) {
        if (hasHeading) this.#restoreBatch(parsed(line));
        else this.#checkHeading(parsed(line));
        hasHeading = true;
      }
    } catch (error) {
      throw explainFileError(error, "read", this.path);
    }
    if (hasHeading) this.#state = "open";
  }

  add(bot: number, from: number, batch: Batch): void {
    const thinkingMs = batch.thinkingMs.map(
      (ms) => Math.round(ms * MICROSECONDS_PER_MS) / MICROSECONDS_PER_MS,
    );
    // The line end comes first, so that a line torn by a kill does not spoil the next.
    this.#unsaved.push(`\n${JSON.stringify({ bot, from, ...batch, thinkingMs })}`);
    this.#timer ??= setTimeout(() => this.save(), SAVE_EVERY_MS).unref();
  }

  /** Returns whether everything is saved. A failure to save stops no games. */
  save(): boolean {
    const lines = this.#takeUnsaved();
    try {
      if (this.#state === "new") {
        const { game, bots } = this.#evaluation.plan;
        const heading = {
          format: FORMAT,
          version: VERSION,
          game: game.id,
          bots,
          fingerprints: this.#fingerprints,
        };
        writeAtomically(this.path, JSON.stringify(heading));
        this.#state = "open";
      }
      if (this.#state === "open") appendFileSync(this.path, lines);
    } catch (error) {
      this.#state = "unwritable";
      this.#warn(
        `${messageOf(explainFileError(error, "write", this.path))}; --resume will not have these games`,
      );
    }
    return this.#state === "open";
  }

  remove(): void {
    this.#takeUnsaved();
    if (this.exists) rmSync(this.path, { force: true });
  }

  #takeUnsaved(): string {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    return this.#unsaved.splice(0).join("");
  }

  #checkHeading(heading: unknown): void {
    const refuse = (cause: string): InputError =>
      new InputError(`cannot resume: ${cause}. Leave out --resume to start again.`);
    if (!isRecord(heading) || heading["format"] !== FORMAT) throw refuse(`${this.path} is damaged`);
    if (heading["version"] !== VERSION)
      throw refuse(`${this.path} is from a newer version of gridcade`);
    const saved: unknown[] = Array.isArray(heading["fingerprints"]) ? heading["fingerprints"] : [];
    const changed = this.#fingerprints.findIndex((fingerprint, bot) => fingerprint !== saved[bot]);
    if (changed !== -1) {
      throw refuse(
        `the code of ${this.#evaluation.plan.bots[changed]} has changed since the interruption`,
      );
    }
  }

  /** A damaged line is passed over, and its games are played again. */
  #restoreBatch(line: unknown): void {
    if (!v.is(lineSchema, line)) return;
    const { bot, from, scores, outcomes, turns, thinkingMs, faults } = line;
    const { bots, seeds } = this.#evaluation.plan;
    const isWhole =
      [outcomes, turns, thinkingMs].every((column) => column.length === scores.length) &&
      faults.every(([place]) => place < scores.length);
    if (isWhole && bot < bots.length && from + scores.length <= seeds.length) {
      this.#evaluation.enter(bot, from, line);
    }
  }
}

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
