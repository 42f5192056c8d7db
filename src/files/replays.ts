import { parseJsonFile } from "../codecs/json.ts";
import { InputError } from "../core/errors.ts";
import {
  makeReplayText,
  MAX_REPLAY_ACTIONS,
  MAX_REPLAY_BYTES,
  parseReplay,
} from "../core/replay.ts";
import type { Replay } from "../core/replay.ts";
import { mebibytes, withCommas } from "../core/text.ts";
import { readWith } from "./read.ts";
import { writeAtomically } from "./write.ts";

export function readReplay(path: string): Replay {
  return readWith(path, {
    maxBytes: MAX_REPLAY_BYTES,
    parse: (bytes) => parseReplay(parseJsonFile(bytes)),
  });
}

/** Refuses to write a replay that would be too large to read back. */
export function writeReplay(path: string, replay: Replay): void {
  const text = replay.actions.length <= MAX_REPLAY_ACTIONS ? makeReplayText(replay) : undefined;
  if (text === undefined || Buffer.byteLength(text) > MAX_REPLAY_BYTES) {
    throw new InputError(
      `cannot write ${path}: a replay holds at most ${withCommas(MAX_REPLAY_ACTIONS)} actions ` +
        `and ${mebibytes(MAX_REPLAY_BYTES)}`,
    );
  }
  writeAtomically(path, text);
}
