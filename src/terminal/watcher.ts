import { setTimeout as sleep } from "node:timers/promises";
import type { Match } from "../core/match.ts";
import { paletteFor } from "./color.ts";
import { drawScene } from "./draw-scene.ts";
import { Screen, sizeOf } from "./screen.ts";

const FRAME_MS = 16;

/**
 * Animates a match in the terminal, and leaves its last position there. With no terminal it
 * waits for nothing, and prints only that last position, to stderr.
 */
export class Watcher {
  readonly #stream = process.stdout.isTTY ? process.stdout : process.stderr;
  readonly #signal: AbortSignal;
  #screen: Screen | undefined;
  #match: Match | undefined;
  #dueAt = 0;
  #drawnAt = -Infinity;

  constructor(signal: AbortSignal) {
    this.#signal = signal;
  }

  /** Shows a position, and resolves when it has had `holdMs` on the screen. */
  async show(match: Match, holdMs: number): Promise<void> {
    this.#match = match;
    if (!this.#stream.isTTY) return;
    const now = performance.now();
    this.#dueAt = Math.max(this.#dueAt, now - FRAME_MS) + holdMs;
    if (now - this.#drawnAt >= FRAME_MS) {
      this.#drawnAt = now;
      this.#screen ??= new Screen(this.#stream);
      this.#screen.draw(drawScene(match.scene(), sizeOf(this.#stream), paletteFor(this.#stream)));
    }
    // An interruption only cuts the wait short; the caller sees it in the signal.
    await sleep(Math.max(this.#dueAt - now, 0), undefined, { signal: this.#signal }).catch(
      () => {},
    );
  }

  close(): void {
    this.#screen?.close();
    if (!this.#match) return;
    const scene = this.#match.scene();
    const { columns, rows } = sizeOf(this.#stream);
    const size = { columns, rows: rows + scene.captions.length };
    this.#stream.write(`${drawScene(scene, size, paletteFor(this.#stream)).join("\n")}\n`);
  }
}
