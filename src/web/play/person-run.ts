import { PlaySession, type PlayPlan } from "../../core/play/session.ts";
import type { Replay, ReplayNotes } from "../../core/replay.ts";
import { positionOf, type Position } from "../draw/board.tsx";
import { FrameClock } from "../ui/motion.ts";
import { Watched } from "../ui/watched.ts";
import type { Phase, Run } from "./run.ts";

/** Feeds a play session with the page's time and keys. It asks for frames only while a clock runs. */
export class PersonRun extends Watched implements Run {
  readonly session: PlaySession;
  position: Position;
  /** How many hints the person has been shown. */
  hints = 0;
  readonly #clock = new FrameClock((elapsedMs) =>
    this.#play(() => this.session.advance(elapsedMs)),
  );
  #isWaiting: boolean;
  #removedRows: readonly number[] | undefined;

  constructor(plan: PlayPlan) {
    super();
    this.session = new PlaySession({
      ...plan,
      // One frame may hold several steps, and a clear must show even if it was not the last.
      onStep: (match) => {
        if (match.events.length > 0) this.#removedRows ??= match.scene().removedRows;
      },
    });
    this.position = positionOf(this.session.match);
    this.#isWaiting = this.hasClock;
  }

  get phase(): Phase {
    if (this.session.isOver) return "over";
    if (this.#isWaiting) return "ready";
    return this.session.isPaused ? "paused" : "playing";
  }

  get hasClock(): boolean {
    return this.session.msUntilChange !== Infinity;
  }

  /** Whether it has a clock at any time, and not only now. */
  get isRealTime(): boolean {
    const { mode, match } = this.session;
    return mode.steering !== undefined || match.msUntilChange !== undefined;
  }

  /** The key that ends a wait or a pause does nothing else, lest it drop a piece unseen. */
  keyDown(key: string): void {
    if (this.phase === "ready" || this.phase === "paused") return this.resume();
    this.#clock.catchUp();
    this.#play(() => this.session.keyDown(key));
  }

  keyUp(key: string): void {
    this.#clock.catchUp();
    this.#play(() => this.session.keyUp(key));
  }

  /** Presses and lets go of the key that plays `action`. */
  perform(action: unknown): void {
    const [key] = this.session.mode.controls.find(({ press }) => press === action)?.keys ?? [];
    if (key === undefined) return;
    this.keyDown(key);
    this.keyUp(key);
  }

  pause(): void {
    if (this.phase !== "playing" || !this.hasClock) return;
    this.#clock.catchUp();
    this.#play(() => this.session.pause());
    this.changed();
  }

  resume(): void {
    this.#isWaiting = false;
    this.#play(() => this.session.resume());
    this.changed();
  }

  toReplay(notes: ReplayNotes = {}): Replay {
    return this.session.toReplay({ ...notes, ...(this.hints > 0 && { hints: this.hints }) });
  }

  #play(input: () => void): void {
    const { session } = this;
    const turnsBefore = session.turns;
    input();
    if (this.phase === "playing" && this.hasClock) this.#clock.start();
    else this.#clock.stop();
    if (session.turns === turnsBefore) return;
    const { match } = session;
    this.position = { match, scene: { ...match.scene(), removedRows: this.#removedRows } };
    this.#removedRows = undefined;
    this.changed();
  }
}
