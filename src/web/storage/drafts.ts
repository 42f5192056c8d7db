import * as v from "valibot";
import type { LabLanguage } from "../bots/messages.ts";
import { Stored } from "./stored.ts";

/** The lab's bots, each under `<game>/<language>`. A starter bot that is unchanged is not here. */
const drafts = new Stored<Record<string, string>>({
  name: "drafts",
  description: "your drafts",
  schema: v.record(v.string(), v.string()),
  initial: {},
});

export function draftOf(game: string, language: LabLanguage): string | undefined {
  return drafts.value[`${game}/${language}`];
}

export function keepDraft(game: string, language: LabLanguage, source: string): void {
  drafts.update((others) => ({ ...others, [`${game}/${language}`]: source }));
}

export function dropDraft(game: string, language: LabLanguage): void {
  drafts.update(({ [`${game}/${language}`]: _dropped, ...others }) => others);
}
