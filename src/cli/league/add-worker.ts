import type { Command } from "commander";
import { Database } from "../../league/store/database.ts";
import { addWorker } from "../../league/store/people.ts";
import { print } from "../output.ts";

export function define(command: Command): void {
  command
    .description("Prints a token for `gridcade worker`. Its holder can see secret seeds and code.")
    .argument("<worker>", "a name for the machine")
    .option("--replace", "make a new token, and stop the old one working")
    .action((worker: string, { replace }: { replace?: boolean }) => {
      print(addWorker(new Database(), worker, replace));
    });
}
