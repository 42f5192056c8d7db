import type { Command } from "commander";

export interface CommandEntry {
  readonly name: string;
  readonly summary: string;
  /** `define` adds the flags and the action. It sees the arguments, since flags vary by game. */
  load(): Promise<{ define(command: Command, args: readonly string[]): void | Promise<void> }>;
}

/** Lists every command under `parent`, but loads only the one that `args` name. */
export async function addCommands(
  parent: Command,
  entries: readonly CommandEntry[],
  args: readonly string[],
): Promise<void> {
  const [name, ...rest] = args[0] === "help" ? args.slice(1) : args;
  for (const entry of entries) {
    const command = parent.command(entry.name).summary(entry.summary);
    if (entry.name === name) await (await entry.load()).define(command, rest);
  }
}
