import type { Command } from "commander";
import { inPlace, InputError } from "../core/errors.ts";
import type { Game } from "../core/game.ts";
import { Playback, verifyReplay } from "../core/playback.ts";
import type { Replay } from "../core/replay.ts";
import { unknownNameMessage } from "../core/text.ts";
import { readReplay } from "../files/replays.ts";
import { GAME_IDS, isGameId, loadGame } from "../games/catalogue.ts";
import { Watcher } from "../terminal/watcher.ts";
import { describeResult } from "./describe-result.ts";
import { listenForInterrupt } from "./interrupt.ts";
import { ExitCode, print, reportError } from "./output.ts";

interface ReplayFlags {
  readonly verify?: boolean;
}

export function define(command: Command): void {
  command
    .description("Shows a replay in the terminal, or checks it.")
    .argument("<file>")
    .option("--verify", "play it again unseen, and check that it ends as it claims")
    .action(replayFile);
}

async function replayFile(path: string, flags: ReplayFlags): Promise<void> {
  const replay = readReplay(path);
  if (!isGameId(replay.game)) {
    throw new InputError(`${path}: ${unknownNameMessage("game", replay.game, GAME_IDS)}`);
  }
  const game: Game = await loadGame(replay.game);
  const verdict = inPlace(path, () => verifyReplay(game, replay));
  if (!verdict.verified) {
    reportError(`${path} does not verify: ${verdict.reason}`);
    process.exitCode = ExitCode.failure;
    return;
  }
  if (!flags.verify) await watch(game, replay);
  const summary = `${game.id}, seed ${replay.seed}: ${describeResult(verdict.result)}`;
  print(flags.verify ? `verified: ${summary}` : summary);
}

async function watch(game: Game, replay: Replay): Promise<void> {
  const playback = new Playback(game, replay);
  const turnMs = game.turnMs(game.parseOptions(replay.options));
  const signal = listenForInterrupt();
  const watcher = new Watcher(signal);
  await watcher.show(playback.match, turnMs);
  while (!playback.isAtEnd && !signal.aborted) {
    playback.advance();
    await watcher.show(playback.match, turnMs);
  }
  watcher.close();
}
