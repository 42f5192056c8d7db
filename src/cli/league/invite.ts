import type { Command } from "commander";
import { Database } from "../../league/store/database.ts";
import { findLeague } from "../../league/store/leagues.ts";
import { invite } from "../../league/store/people.ts";
import { print } from "../output.ts";

export function define(command: Command): void {
  command
    .description("Prints a token with which an entrant can submit. It cannot be shown again.")
    .argument("<name>", "the league")
    .argument("<entrant>", "the name to show in the ranking")
    .option("--replace", "for a lost token: the old one stops working, and the entries stay")
    .action((name: string, entrant: string, { replace }: { replace?: boolean }) => {
      const db = new Database();
      print(invite(db, findLeague(db, name), entrant, replace));
    });
}
