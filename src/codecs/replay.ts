import { parseReplay, type Replay } from "../core/replay.ts";
import { parseJsonFile } from "./json.ts";

/** A replay from a file's text, its bytes, or its parsed JSON. Throws InputError. */
export function parseReplayFile(contents: unknown): Replay {
  const source = typeof contents === "string" ? new TextEncoder().encode(contents) : contents;
  return parseReplay(source instanceof Uint8Array ? parseJsonFile(source) : source);
}
