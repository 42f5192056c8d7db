import type { Command } from "commander";
import { setDeadline } from "../../league/lifecycle.ts";
import { Database } from "../../league/store/database.ts";
import { findLeague } from "../../league/store/leagues.ts";
import { announceDeadline, parseDeadline } from "./deadline.ts";

export function define(command: Command): void {
  command
    .description("Moves a league's deadline, even one that has passed, until the league is closed.")
    .argument("<name>", "the league")
    .argument("<date>", 'the last moment to enter, as "2030-01-31 18:00", or "none"')
    .action((name: string, date: string) => {
      const deadline = date.trim().toLowerCase() === "none" ? null : parseDeadline(date);
      const db = new Database();
      setDeadline(db, findLeague(db, name), deadline);
      announceDeadline(deadline);
    });
}
