import { constants } from "node:os";
import { stripVTControlCharacters } from "node:util";
import { RESET } from "./color.ts";
import type { Size } from "./draw-grid.ts";

// The alternate screen, no cursor and no line wrap; then back.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = `${RESET}\x1b[?7h\x1b[?25h\x1b[?1049l`;
// The kitty keyboard protocol with every key as a sequence, and reports of focus; then back.
// A terminal that does not know them ignores them, and the query too.
const START_RELEASES = "\x1b[>15u\x1b[?1004h";
const END_RELEASES = "\x1b[?1004l\x1b[<u";
const QUERY_RELEASES = "\x1b[?u";
const CLEAR_SCREEN = "\x1b[2J";
const CLEAR_TO_LINE_END = "\x1b[K";
const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const SIGNAL_EXIT_BASE = 128;
const USUAL_SIZE: Size = { columns: 80, rows: 24 };

export function sizeOf(stream: NodeJS.WriteStream): Size {
  return { columns: stream.columns || USUAL_SIZE.columns, rows: stream.rows || USUAL_SIZE.rows };
}

/** Dying of a signal would skip the handlers that restore the terminal; an exit runs them. */
function exitUnlessHandled(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) === 1)
    process.exit(SIGNAL_EXIT_BASE + constants.signals[signal]);
}

/** The whole window of a terminal. Only lines that changed are sent, so nothing flickers. */
export class Screen {
  readonly #stream: NodeJS.WriteStream;
  #shown: readonly string[] = [];
  #isOpen = true;
  #wantsReleases = false;

  constructor(stream: NodeJS.WriteStream) {
    this.#stream = stream;
    stream.write(ENTER + CLEAR_SCREEN);
    stream.on("resize", this.#forget);
    process.on("exit", this.close);
    for (const signal of ENDING_SIGNALS) process.prependListener(signal, exitUnlessHandled);
  }

  /** A terminal that can report releases answers on stdin. */
  askForReleases(wanted: boolean): void {
    this.#wantsReleases = wanted;
    this.#stream.write((wanted ? START_RELEASES : END_RELEASES) + QUERY_RELEASES);
  }

  draw(lines: readonly string[]): void {
    let update = "";
    for (let row = 0; row < Math.max(lines.length, this.#shown.length); row++) {
      if (lines[row] === this.#shown[row]) continue;
      const line = lines[row] ?? "";
      // After a full line the cursor stays on its last character, which clearing would erase.
      const isFull = stripVTControlCharacters(line).length >= sizeOf(this.#stream).columns;
      update += `\x1b[${row + 1};1H${line}${isFull ? "" : CLEAR_TO_LINE_END}`;
    }
    this.#shown = lines;
    if (update !== "") this.#stream.write(update);
  }

  readonly close = (): void => {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.#stream.write((this.#wantsReleases ? END_RELEASES : "") + LEAVE);
    this.#stream.off("resize", this.#forget);
    process.off("exit", this.close);
    for (const signal of ENDING_SIGNALS) process.off(signal, exitUnlessHandled);
  };

  readonly #forget = (): void => {
    this.#shown = [];
    this.#stream.write(CLEAR_SCREEN);
  };
}
