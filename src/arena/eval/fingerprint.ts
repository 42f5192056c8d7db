import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { kindOfPath } from "../../files/read.ts";
import type { BotSource } from "../bot-source.ts";
import type { Evaluation } from "./evaluation.ts";

const NAME_LENGTH = 16;
const CODE_ENDINGS = { python: /^\.py$/, javascript: /^\.[cm]?[jt]s$/ };

/** The same for the same game, options, bots and seeds, so that `--resume` finds its checkpoint. */
export function nameOfPlan({ plan, sources }: Evaluation): string {
  const { game, options, seeds, untilDecided } = plan;
  const hasCommand = sources.some(({ kind }) => kind === "command");
  const folder = hasCommand ? process.cwd() : null;
  return createHash("sha256")
    .update(JSON.stringify([game.id, game.rulesVersion, options, sources, folder, untilDecided]))
    .update(seeds)
    .digest("hex")
    .slice(0, NAME_LENGTH);
}

/** Changes when a bot's code does: its file and those beside it, or the files that its command names. */
export function fingerprintOf(source: BotSource): string {
  const hash = createHash("sha256");
  for (const path of codeFilesOf(source)) {
    try {
      if (kindOfPath(path) === "file") hash.update(readFileSync(path));
    } catch {
      // A file that we cannot read is not one that the bot runs.
    }
  }
  return hash.digest("hex");
}

function codeFilesOf(source: BotSource): string[] {
  if (source.kind === "built-in") return [];
  if (source.kind === "command") {
    // What follows a redirection is written, not run.
    return source.line.replace(/>+\s*\S+/g, "").split(/[\s"';&|]+/);
  }
  const beside = readdirSync(source.importFolder)
    .filter((name) => CODE_ENDINGS[source.language].test(extname(name)))
    .toSorted();
  return [source.path, ...beside.map((name) => join(source.importFolder, name))];
}
