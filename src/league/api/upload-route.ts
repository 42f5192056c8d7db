import { Hono } from "hono";
import { InputError } from "../../core/errors.ts";
import { Refusal } from "../../core/league/refusal.ts";
import { UPLOAD_LIMITS, uploadTooLarge } from "../../core/league/upload.ts";
import { Disclosure } from "../disclosure.ts";
import { acceptEntry, checkMayEnter } from "../lifecycle.ts";
import { loadRules } from "../rules.ts";
import { findLeague } from "../store/leagues.ts";
import { withUnpacked } from "../upload/unpack.ts";
import { readBody, requireEntrant, type ApiParts } from "./requests.ts";

const CREATED = 201;
const MINUTE_MS = 60_000;
/** Refused uploads use up none of a league's entries, yet cost as much to check. */
const UPLOADS_PER_MINUTE = 30;

export function uploadRoute(parts: ApiParts): Hono {
  const { db, obstacle } = parts;
  const recentUploads = new Map<number, number[]>();

  function countUpload(entrant: number): void {
    const now = performance.now();
    const recent = (recentUploads.get(entrant) ?? []).filter((time) => now - time < MINUTE_MS);
    if (recent.length >= UPLOADS_PER_MINUTE) {
      throw new Refusal("too-often", `the limit is ${UPLOADS_PER_MINUTE} uploads a minute`);
    }
    recentUploads.set(entrant, [...recent, now]);
  }

  return new Hono().post("/:league/entries", async (context) => {
    const league = findLeague(db, context.req.param("league"));
    const entrant = requireEntrant(db, league, context);
    if (obstacle) throw new Refusal("forbidden", `the server refuses all entries: ${obstacle}`);
    checkMayEnter(db, league, entrant);
    const game = await loadRules(league);
    countUpload(entrant.id);
    const filename = context.req.query("filename");
    if (!filename || context.req.header("content-type")?.startsWith("multipart/")) {
      throw new InputError("send the file itself as the body, and name it as in ?filename=bot.py");
    }

    const upload = {
      filename,
      bytes: await readBody(context, UPLOAD_LIMITS.bytes, uploadTooLarge),
    };
    // Unpacking it, as each job will, is the check. None of it is run here.
    await withUnpacked(game, upload, () => Promise.resolve());
    const entry = acceptEntry(db, league, entrant, upload);
    parts.onEntry();
    return context.json(new Disclosure(db, league, entrant).entry(entry.id), CREATED);
  });
}
