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
const USUAL_SIZE: Size = { columns: 80, rows: 24 };

export function sizeOf(stream: NodeJS.WriteStream): Size {
  return { columns: stream.columns || USUAL_SIZE.columns, rows: stream.rows || USUAL_SIZE.rows };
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
      update += `\x1b[${row + 1};1H${lines[row] ?? ""}${CLEAR_TO_LINE_END}`;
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
  };

  readonly #forget = (): void => {
    this.#shown = [];
    this.#stream.write(CLEAR_SCREEN);
  };
}
