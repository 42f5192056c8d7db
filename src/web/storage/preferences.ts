import * as v from "valibot";
import { Stored } from "./stored.ts";

const schema = v.object({
  theme: v.optional(v.picklist(["light", "dark"])),
  nickname: v.optional(v.string()),
  /** For the games that speak more than English. */
  locale: v.optional(v.string()),
  /** What the lab last had open. */
  lab: v.optional(v.object({ game: v.string(), language: v.string() })),
});

type Preferences = v.InferOutput<typeof schema>;

export const preferences = new Stored<Preferences>({
  name: "preferences",
  description: "your settings",
  schema,
  initial: {},
});

export function prefer(changes: Preferences): void {
  preferences.update((before) => ({ ...before, ...changes }));
}
