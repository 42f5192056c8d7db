import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import * as v from "valibot";
import { parseJsonFile } from "../../codecs/json.ts";
import { InputError } from "../../core/errors.ts";
import { seedSchema, type Game } from "../../core/game.ts";
import { isRecord } from "../../core/json.ts";
import { verifyReplay } from "../../core/playback.ts";
import { summarize } from "../../core/statistics/summary.ts";
import { quote } from "../../core/text.ts";
import { validate, wholeNumber } from "../../core/validate.ts";
import { readWith } from "../../files/read.ts";
import { readReplay } from "../../files/replays.ts";
import { rankEntries } from "../ranking.ts";
import { loadRules } from "../rules.ts";
import { commitmentTo } from "../seeds.ts";
import type { CountedEntry } from "../store/entries.ts";
import { MAX_RANKING_BYTES, PUBLICATION_HEAD, RANKING_FILE, replayPath } from "./publication.ts";

const rowSchema = v.object({
  rank: v.optional(v.number()),
  entrant: v.string(),
  entry: wholeNumber(1, Number.MAX_SAFE_INTEGER),
  mean: v.number(),
  results: v.array(v.object({ score: v.number() })),
});
const claimsSchema = v.object({
  version: v.literal(PUBLICATION_HEAD.version),
  game: v.string(),
  rulesVersion: wholeNumber(1, Number.MAX_SAFE_INTEGER),
  options: v.unknown(),
  commitment: v.string(),
  salt: v.string(),
  seeds: v.pipe(v.array(seedSchema), v.nonEmpty("is empty")),
  ranking: v.array(rowSchema),
  references: v.array(rowSchema),
});
type Claims = v.InferOutput<typeof claimsSchema>;
type Row = v.InferOutput<typeof rowSchema>;

export interface SiteVerdict {
  /** None if it verifies. */
  readonly problems: readonly string[];
  readonly games: number;
  readonly commitment: string;
}

/** Works an exported ranking out again from its replays. Rejects with InputError if it is unreadable. */
export async function verifySite(folder: string): Promise<SiteVerdict> {
  const reader = { maxBytes: MAX_RANKING_BYTES, parse: parseClaims };
  const claims = readWith(join(folder, RANKING_FILE), reader);
  const { commitment, salt, seeds, ranking, references } = claims;
  const game = await loadRules(claims);
  const rows = [...ranking, ...references];
  const problems = rows.flatMap((row) => {
    const problem = problemWith(row, folder, game, claims);
    return problem === undefined ? [] : [`${quote(row.entrant)}: ${problem}`];
  });
  if (commitmentTo(salt, seeds) !== commitment) {
    problems.push("the seeds are not those that the league committed to");
  }
  if (problems.length === 0 && !isInOrder(ranking)) {
    problems.push("the ranks do not follow from the means");
  }
  return { problems, games: rows.length * seeds.length, commitment };
}

function parseClaims(bytes: Uint8Array): Claims {
  const json = parseJsonFile(bytes);
  const { format, version } = PUBLICATION_HEAD;
  if (!isRecord(json) || json["format"] !== format) {
    throw new InputError(`this is not a league's ranking: it lacks "format": "${format}"`);
  }
  if (typeof json["version"] === "number" && json["version"] > version) {
    throw new InputError(
      `it has format version ${quote(json["version"])}, and this gridcade reads up to ${version}. ` +
        "Upgrade gridcade to open it.",
    );
  }
  if (json["seeds"] === null) {
    throw new InputError(
      "it was exported before the close, so it has no seeds or replays to check",
    );
  }
  return validate(claimsSchema, json, "the ranking");
}

/** The first thing that is wrong with one row. */
function problemWith(row: Row, folder: string, game: Game, claims: Claims): string | undefined {
  const { seeds } = claims;
  if (row.results.length !== seeds.length) return "it does not have one result for each seed";
  const options = game.parseOptions(claims.options);
  for (const [index, { score }] of row.results.entries()) {
    const path = join(folder, replayPath(row.entry, index + 1));
    const replay = readReplay(path);
    const hasSameOptions = isDeepStrictEqual(game.parseOptions(replay.options), options);
    if (replay.seed !== seeds[index] || !hasSameOptions) {
      return `${path} does not have the league's seed and options`;
    }
    const verdict = verifyReplay(game, replay);
    if (!verdict.verified) return `${path} does not verify: ${verdict.reason}`;
    if (verdict.result.score !== score)
      return `${path} scores ${verdict.result.score}, not ${score}`;
  }
  const { mean } = toEntry(row).summary;
  return mean === row.mean ? undefined : `its mean is ${mean}, not ${row.mean}`;
}

function isInOrder(ranking: readonly Row[]): boolean {
  const rightful = rankEntries(ranking.map(toEntry)).ranking;
  return rightful.every(
    ({ rank, entry }, at) => rank === ranking[at]!.rank && entry === ranking[at]!.entry,
  );
}

function toEntry({ entry, entrant, results }: Row): CountedEntry {
  const scores = results.map(({ score }) => score);
  return {
    id: entry,
    entrant,
    isReference: false,
    scores,
    summary: { ...summarize(scores), winRate: null, faults: 0 },
  };
}
