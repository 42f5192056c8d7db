import type { CommandEntry } from "./add-commands.ts";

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
    name: "eval",
    summary: "play bots on many seeds, and say which is better",
    load: () => import("./eval/eval.ts"),
  },
  {
    name: "new",
    summary: "start a bot in Python, TypeScript or JavaScript",
    load: () => import("./new.ts"),
  },
  {
    name: "check",
    summary: "check that a bot behaves",
    load: () => import("./check.ts"),
  },
  {
    name: "replay",
    summary: "watch, verify or export a replay",
    load: () => import("./replay.ts"),
  },
  {
    name: "grade",
    summary: "grade Snake assignments, and find the smallest game that each gets wrong",
    load: () => import("./snake/grade.ts"),
  },
  {
    name: "serve",
    summary: "serve the browser app and leagues",
    load: () => import("./serve.ts"),
  },
  {
    name: "league",
    summary: "run a class or a contest: create, invite, submit, close, export",
    load: () => import("./league/league.ts"),
  },
  {
    name: "worker",
    summary: "play league games for a server on another machine",
    load: () => import("./league/worker.ts"),
  },
];
