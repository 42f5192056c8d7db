// What the grader and a submission's host say to each other, as JSON lines.
import * as v from "valibot";
import type { Json } from "../../core/json.ts";
import { positionOf } from "../../games/snake/field.ts";
import { coursePaths, movesText, type TestGame } from "../../games/snake/grading/test-game.ts";

/** The functions that a submission may define: pysnake's, and the Sapienza homework's. */
export const FORMS = ["play", "generate_snake"] as const;
export type Form = (typeof FORMS)[number];

/** What a submission's function is called with, for a game whose files have this label. */
export function argumentsFor(form: Form, game: TestGame, label: string): Json[] {
  const paths = coursePaths(game, label);
  if (form === "play") return [paths.game];
  const [row, col] = positionOf(game.field, game.start);
  return [paths.field, [col, row], movesText(game), paths.output];
}

export interface PlayRequest {
  readonly type: "play";
  /** To be written first: base64, by path. */
  readonly files: Readonly<Record<string, string>>;
  readonly args: readonly Json[];
  /** The file to send back, and how much of it. */
  readonly output: string;
  readonly mostBytes: number;
}

/** `load` imports the submission, afresh each time. */
export type Request = { readonly type: "load" } | PlayRequest;

const complaint = { message: v.string(), traceback: v.optional(v.string()) };

/** The submission shares its host's process, so a reply is checked like any other input. */
export const replySchema = v.variant("type", [
  v.object({ type: v.literal("ready"), form: v.picklist(FORMS) }),
  v.object({
    type: v.literal("played"),
    length: v.nullable(v.number()),
    returned: v.string(),
    picture: v.nullable(v.string()),
    ms: v.number(),
  }),
  v.object({ type: v.literal("error"), ...complaint, ms: v.optional(v.number(), 0) }),
  v.object({ type: v.literal("forbidden"), rule: v.picklist(["input", "window"]), ...complaint }),
]);

export type Reply = v.InferOutput<typeof replySchema>;
