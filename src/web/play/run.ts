import type { Replay, ReplayNotes } from "../../core/replay.ts";
import type { Position } from "../draw/board.tsx";
import type { Watched } from "../ui/watched.ts";

/** `ready` waits for a person to begin, and `loading` for a bot. */
export type Phase = "ready" | "loading" | "playing" | "paused" | "over";

/** A match under way on the page, by a person or a bot. */
export interface Run extends Watched {
  readonly position: Position;
  readonly phase: Phase;
  /** Whether anything happens if no key is pressed. */
  readonly hasClock: boolean;
  pause(): void;
  resume(): void;
  toReplay(notes?: ReplayNotes): Replay | undefined;
}
