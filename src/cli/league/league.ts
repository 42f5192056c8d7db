import type { Command } from "commander";
import { addCommands, type CommandEntry } from "../add-commands.ts";

/** Loaded one at a time, so that an entrant's `submit` needs no database. */
const SUBCOMMANDS: readonly CommandEntry[] = [
  {
    name: "create",
    summary: "set a game, its options, secret seeds, limits and a deadline",
    load: () => import("./create.ts"),
  },
  { name: "invite", summary: "print a token for an entrant", load: () => import("./invite.ts") },
  { name: "submit", summary: "enter a bot", load: () => import("./submit.ts") },
  {
    name: "remove",
    summary: "take out an entrant who has left or is disqualified",
    load: () => import("./remove.ts"),
  },
  { name: "list", summary: "show this machine's leagues", load: () => import("./list.ts") },
  {
    name: "close",
    summary: "freeze the ranking, and publish the seeds",
    load: () => import("./close.ts"),
  },
  {
    name: "export",
    summary: "show the ranking, or write it as JSON, CSV or a static site",
    load: () => import("./export.ts"),
  },
  {
    name: "verify",
    summary: "check an exported site by playing every game in it again",
    load: () => import("./verify.ts"),
  },
  {
    name: "add-worker",
    summary: "print a token for a machine that plays games",
    load: () => import("./add-worker.ts"),
  },
];

export async function define(command: Command, args: readonly string[]): Promise<void> {
  command.description(
    "Runs a class or a contest. All but submit and verify work on the machine of `gridcade serve`.",
  );
  await addCommands(command, SUBCOMMANDS, args);
}
