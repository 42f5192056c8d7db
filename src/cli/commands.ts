import type { Command } from "commander";

interface CommandEntry {
  readonly name: string;
  readonly summary: string;
  /** `define` adds the flags and the action. It sees the arguments, since flags vary by game. */
  load(): Promise<{ define(command: Command, args: readonly string[]): void | Promise<void> }>;
}

/** Only the command that is run is loaded, which keeps start-up short. */
export const COMMANDS: readonly CommandEntry[] = [
  {
    name: "snake",
    summary: "play Snake game files, and print each final length",
    load: () => import("./snake/snake.ts"),
  },
  {
    name: "contest",
    summary: "run a Tetris contest entry, in place of `python start.py`",
    load: () => import("./tetris-contest/contest.ts"),
  },
  {
    name: "play",
    summary: "play a game yourself, in the terminal",
    load: () => import("./play/play.ts"),
  },
  {
    name: "run",
    summary: "let a bot play one match",
    load: () => import("./run.ts"),
  },
  {
    name: "replay",
    summary: "watch, verify or export a replay",
    load: () => import("./replay.ts"),
  },
  {
    name: "serve",
    summary: "serve the browser app: play, watch, and write a bot",
    load: () => import("./serve.ts"),
  },
];
