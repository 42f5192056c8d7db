import { DEFAULT_LIMITS } from "../arena/limits.ts";
import { findBot } from "../core/built-in-bots.ts";
import { Refusal } from "../core/league/refusal.ts";
import type { LeagueLimits } from "../core/league/types.ts";
import type { Upload } from "../core/league/upload.ts";
import { countOf, quote } from "../core/text.ts";
import type { Database } from "./store/database.ts";
import { entriesBy, insertEntry, type Entry } from "./store/entries.ts";
import { scheduleTrial } from "./store/jobs.ts";
import { insertLeague, leagueById, stateOf, type League } from "./store/leagues.ts";
import type { LeaguePlan } from "./store/leagues.ts";
import { addReference, type Entrant } from "./store/people.ts";

// A league's life: it is created, takes entries, stops taking them, and is frozen.

const MINUTE_MS = 60_000;
const HOUR_MS = 3_600_000;

export const MAX_GAMES = 10_000;

export const DEFAULT_LEAGUE_LIMITS: LeagueLimits = {
  startMs: DEFAULT_LIMITS.startMs,
  moveMs: DEFAULT_LIMITS.moveMs,
  gameMs: 5 * MINUTE_MS,
  memoryBytes: DEFAULT_LIMITS.memoryBytes,
  entriesPerHour: 20,
  maxEntries: 200,
};

/** References take no rank, so a close neither waits for them nor stops them. */
const UNFINISHED_ENTRIES = `
  SELECT entries.id FROM entries JOIN entrants ON entrants.id = entrant_id
  WHERE league_id = :league AND is_reference = 0 AND state IN ('trial', 'playing')`;

/** `references` are built-in bots, by name. Throws InputError. */
export function createLeague(
  db: Database,
  plan: LeaguePlan,
  references: readonly string[],
): League {
  for (const name of references) findBot(plan.game, name);
  return db.transaction(() => {
    const league = insertLeague(db, plan);
    for (const name of new Set(references)) {
      scheduleTrial(db, league, insertEntry(db, addReference(db, league, name)));
    }
    return league;
  });
}

/** Throws a Refusal unless this entrant may enter now. */
export function checkMayEnter(db: Database, league: League, entrant: Entrant): void {
  if (stateOf(league) !== "open") {
    const reason =
      league.state === "open"
        ? `its deadline was ${new Date(league.deadline!).toISOString()}`
        : "it is closed";
    throw new Refusal("conflict", `${quote(league.name)} takes no more entries: ${reason}`);
  }
  const { maxEntries, entriesPerHour } = league.limits;
  const earlier = entriesBy(db, league, entrant.name);
  if (earlier.length >= maxEntries) {
    throw new Refusal("conflict", `you have reached this league's limit on entries, ${maxEntries}`);
  }
  const waitMs = (earlier[entriesPerHour - 1]?.submittedAt ?? 0) + HOUR_MS - Date.now();
  if (waitMs > 0) {
    throw new Refusal(
      "too-often",
      `you have reached this league's limit on entries in an hour, ${entriesPerHour}. ` +
        `Try again in ${countOf(Math.ceil(waitMs / MINUTE_MS), "minute")}.`,
    );
  }
}

/** Once this returns, the entry and its trial are on the disk. */
export function acceptEntry(db: Database, { id }: League, entrant: Entrant, upload: Upload): Entry {
  return db.transaction(() => {
    // The league may have closed while the upload was arriving.
    const league = leagueById(db, id);
    checkMayEnter(db, league, entrant);
    const entry = insertEntry(db, entrant, upload);
    scheduleTrial(db, league, entry);
    return entry;
  });
}

export function stopEntries(db: Database, { id }: League): void {
  db.run("UPDATE leagues SET state = 'closing' WHERE id = :id AND state = 'open'", { id });
}

/** How many games the entrants' unfinished entries have yet to play. */
export function gamesOutstanding(db: Database, { id, games }: League): number {
  return db.first<{ outstanding: number }>(
    `SELECT total(:games - played) AS outstanding FROM entries WHERE id IN (${UNFINISHED_ENTRIES})`,
    { league: id, games },
  )!.outstanding;
}

/** Makes the ranking final and the seeds public. Unfinished entries are dropped. */
export function freeze(db: Database, { id }: League): void {
  const values = { league: id, now: Date.now() };
  db.transaction(() => {
    db.run(`DELETE FROM jobs WHERE entry_id IN (${UNFINISHED_ENTRIES})`, values);
    db.run(`UPDATE entries SET state = 'dropped' WHERE id IN (${UNFINISHED_ENTRIES})`, values);
    db.run(
      "UPDATE leagues SET state = 'closed', closed_at = :now WHERE id = :league AND closed_at IS NULL",
      values,
    );
  });
}
