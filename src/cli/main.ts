import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { InputError } from "../core/errors.ts";
import { packagePath } from "../files/places.ts";
import { addCommands } from "./add-commands.ts";
import { COMMANDS } from "./commands.ts";
import { ExitCode, reportError } from "./output.ts";

function version(): string {
  const manifest = JSON.parse(readFileSync(packagePath("package.json"), "utf8")) as {
    version: string;
  };
  return manifest.version;
}

async function main(args: readonly string[]): Promise<void> {
  const program = new Command("gridcade")
    .description("Snake, Tetris and Hunt the Wumpus: play them, write bots, and compare the bots.")
    .version(version())
    .enablePositionalOptions()
    .configureOutput({ outputError: (text) => reportError(text.replace(/^error: /, "").trimEnd()) })
    .exitOverride();

  await addCommands(program, COMMANDS, args);
  await program.parseAsync(args, { from: "user" });
}

// A reader that has seen enough, such as `head`, is no error. Files are still written.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? ExitCode.success : ExitCode.badInput;
  } else if (error instanceof InputError) {
    reportError(error.message);
    process.exitCode = ExitCode.badInput;
  } else {
    throw error;
  }
}
