// The entry point `gridcade`. It runs in a browser too. Every export here is a promise.

export type { Bot, Turn } from "./core/bot.ts";
export { loadBot } from "./core/built-in-bots.ts";
export { IllegalActionError, InputError } from "./core/errors.ts";
export type { Game } from "./core/game.ts";
export type { ChanceMap, Coach, Hint } from "./core/hint.ts";
export type { GameEvent, Match, Outcome } from "./core/match.ts";
export { verifyReplay, type Verdict } from "./core/playback.ts";
export { makeReplayText, parseReplay, Recording } from "./core/replay.ts";
export type { MatchResult, Replay } from "./core/replay.ts";
export type { Grid, Panel, Scene, Tile } from "./core/scene.ts";
export { GAME_IDS, loadGame, type GameId } from "./games/catalogue.ts";

export type { Direction as SnakeAction } from "./games/snake/directions.ts";
export type { SnakeObservation } from "./games/snake/observation.ts";
export type {
  Controller,
  GameStatus,
  NextMove,
  Shape,
} from "./games/tetris/contest/controller/types.ts";
export type { ContestMove as ContestAction } from "./games/tetris/contest/moves.ts";
export type { BasicObservation } from "./games/tetris/basic/observation.ts";
export type { ClassicObservation } from "./games/tetris/classic/observation.ts";
export type { Placement } from "./games/tetris/real-time/placement.ts";
export type { ContestObservation } from "./games/tetris/contest/observation.ts";
export type { WumpusAction } from "./games/wumpus/actions.ts";
export type { WumpusEvent, WumpusObservation } from "./games/wumpus/observation.ts";
