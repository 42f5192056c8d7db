import type { Command } from "commander";
import { quote } from "../core/text.ts";

/** The words that run a command, such as `gridcade league create`. */
export function wordsOf(command: Command): string[] {
  return [...(command.parent ? wordsOf(command.parent) : []), command.name()];
}

/** Commander's complaint about a command line, put so that it says what to type instead. */
export function describeUsageError(command: Command, complaint: string, example?: string): string {
  const text = complaint.replace(/^error: /, "").trimEnd();
  const suggestion = /\n\((Did you mean .*)\)$/.exec(text);
  if (suggestion) return `${text.slice(0, suggestion.index)}. ${suggestion[1]}`;
  const help = `${wordsOf(command).join(" ")} --help`;
  const advice = example ? `For example: ${example}\nFor more: ${help}` : `See: ${help}`;
  return `${plainer(command, text)}\n${advice}`;
}

function plainer({ args, registeredArguments }: Command, text: string): string {
  if (text.startsWith("too many arguments")) {
    return `${quote(args[registeredArguments.length])} was not expected here`;
  }
  const missing = registeredArguments[args.length];
  if (text.startsWith("missing required argument") && missing?.description) {
    return `<${missing.name()}> is missing: ${missing.description}`;
  }
  return text;
}
