import { decodeKeys, RELEASES_OFF, RELEASES_ON, type KeyEvent } from "./key-decoder.ts";

/** How long an escape may wait for the rest of a sequence before it counts as the Escape key. */
const ESCAPE_WAIT_MS = 50;
const LONGEST_ANSWER_MS = 1000;
const INTERRUPTED_EXIT_CODE = 130;

/**
 * Keys from the terminal on stdin, as they are pressed and without echo. Ctrl-C acts as SIGINT.
 * The terminal gets its line editing back on `close`, and on any exit of the process.
 */
export class Keyboard {
  /** Whether each press will be followed by a release. */
  reportsReleases = false;
  readonly #onKey: (event: KeyEvent) => void;
  #unfinished = "";
  #escapeTimer: NodeJS.Timeout | undefined;
  #isOpen = true;
  #onReleasesOff = ignore;

  constructor(onKey: (event: KeyEvent) => void) {
    this.#onKey = onKey;
    process.stdin.setRawMode(true).setEncoding("utf8").on("data", this.#read).resume();
    process.on("exit", this.close);
  }

  /** Resolves once the terminal says that it has stopped reporting releases, if it ever did. */
  async releasesEnded(): Promise<void> {
    if (!this.reportsReleases) return;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.#onReleasesOff = resolve;
      timer = setTimeout(resolve, LONGEST_ANSWER_MS);
    });
    clearTimeout(timer);
    this.reportsReleases = false;
  }

  readonly close = (): void => {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    clearTimeout(this.#escapeTimer);
    process.off("exit", this.close);
    // A terminal that has hung up refuses to change mode, and no longer needs to.
    process.stdin.once("error", ignore).off("data", this.#read).setRawMode(false).pause();
    process.stdin.off("error", ignore);
  };

  readonly #read = (chunk: string, isComplete = false): void => {
    clearTimeout(this.#escapeTimer);
    const { events, rest } = decodeKeys(this.#unfinished + chunk, isComplete);
    this.#unfinished = rest;
    if (rest !== "") this.#escapeTimer = setTimeout(this.#read, ESCAPE_WAIT_MS, "", true);
    for (const event of events) {
      if (!this.#isOpen) return;
      if (event.key === RELEASES_ON) this.reportsReleases = true;
      else if (event.key === RELEASES_OFF) this.#onReleasesOff();
      else if (event.key !== "Ctrl-c") this.#onKey(event);
      else if (event.kind === "press") interrupt();
    }
  };
}

function ignore(): void {}

function interrupt(): void {
  if (!process.emit("SIGINT", "SIGINT")) process.exit(INTERRUPTED_EXIT_CODE);
}
