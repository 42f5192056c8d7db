import { createHash, randomBytes } from "node:crypto";
import { Refusal } from "../../core/league/refusal.ts";
import { quote } from "../../core/text.ts";
import { parseName } from "../names.ts";
import type { Database } from "./database.ts";
import type { League } from "./leagues.ts";

// Entrants and workers, and the tokens by which they are known.

const TOKEN_BYTES = 24;

export interface Entrant {
  readonly id: number;
  readonly name: string;
}

/** Returns the new token, which is not kept. With `replace`, any earlier one stops working. */
export function invite(db: Database, league: League, typed: string, replace = false): string {
  const name = parseName(typed, "an entrant's");
  if (league.state !== "open") throw new Refusal("conflict", `${quote(league.name)} is closed`);
  return issueToken(name, (hash) =>
    db.run(
      `INSERT INTO entrants (league_id, is_reference, name, token_hash)
       VALUES (:league, 0, :name, :hash)
       ON CONFLICT DO UPDATE SET token_hash = :hash WHERE :replace`,
      { league: league.id, name, hash, replace: Number(replace) },
    ),
  );
}

/** As `invite`, for a machine that runs games. */
export function addWorker(db: Database, typed: string, replace = false): string {
  const name = parseName(typed, "a worker's");
  return issueToken(name, (hash) =>
    db.run(
      `INSERT INTO workers VALUES (:name, :hash)
       ON CONFLICT DO UPDATE SET token_hash = :hash WHERE :replace`,
      { name, hash, replace: Number(replace) },
    ),
  );
}

/** A built-in bot enters under its own name, and has no token. */
export function addReference(db: Database, league: League, name: string): Entrant {
  const { id } = db.run(
    "INSERT INTO entrants (league_id, is_reference, name) VALUES (:league, 1, :name)",
    { league: league.id, name },
  );
  return { id, name };
}

export function entrantWithToken(db: Database, league: League, token: string): Entrant | undefined {
  return db.first(
    "SELECT id, name FROM entrants WHERE token_hash = :hash AND league_id = :league",
    { hash: hashOf(token), league: league.id },
  );
}

export function isWorkersToken(db: Database, token: string): boolean {
  const hash = hashOf(token);
  return db.first("SELECT 1 FROM workers WHERE token_hash = :hash", { hash }) !== undefined;
}

function issueToken(name: string, store: (hash: string) => { changes: number }): string {
  // Hexadecimal, so that it never starts with a dash and a double click selects it.
  const token = randomBytes(TOKEN_BYTES).toString("hex");
  if (store(hashOf(token)).changes > 0) return token;
  throw new Refusal(
    "conflict",
    `${quote(name)} already has a token. With --replace it gets a new one, and the old one stops working.`,
  );
}

/** Tokens are too random to guess, so a fast hash is enough. */
function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}
