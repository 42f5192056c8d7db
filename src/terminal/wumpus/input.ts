import { decodeKeys, type KeyEvent } from "../key-decoder.ts";
import { Keyboard } from "../keyboard.ts";

/** Past this, the rest of a line is dropped. */
const LONGEST_LINE = 1000;
/** What Windows adds to a text file: half of each line end, and a byte-order mark. */
const IGNORED_IN_A_PIPE = /[\r\ufeff]/g;
const BLANK_KEYS = new Set(["Enter", "Space", "Tab"]);
const ERASE_LINE = "\r\x1b[K";

/** Thrown when a key is wanted and there will be no more. */
export class InputEnded extends Error {
  override name = "InputEnded";
}

/** Keys and lines from stdin, on demand: as they are pressed in a terminal, or from a pipe. */
export class Input {
  readonly isTerminal = Boolean(process.stdin.isTTY);
  readonly #keyboard: Keyboard | undefined;
  /** Reversed, so that the next is the last. */
  #waiting: KeyEvent[] = [];
  #unfinished = "";
  #hasEnded = false;
  #wake: (() => void) | undefined;

  constructor() {
    process.stdin.on("end", this.#end).on("error", this.#end);
    // Once nobody reads the answers, an endless input must not keep the game going.
    process.stdout.on("error", this.#end);
    if (this.isTerminal) this.#keyboard = new Keyboard((event) => this.#receive([event]));
    else process.stdin.setEncoding("utf8").on("data", this.#readPipe);
  }

  /** The next key that is not white space. Rejects with InputEnded. */
  async key(): Promise<string> {
    for (;;) {
      const { key } = await this.#next();
      if (!BLANK_KEYS.has(key)) return key;
    }
  }

  /** A key that is pressed within the time, if any is. */
  async keyWithin(waitMs: number): Promise<string | undefined> {
    const timer = setTimeout(() => this.#wake?.(), waitMs);
    if (this.#waiting.length === 0) await this.#change();
    clearTimeout(timer);
    return this.#waiting.pop()?.key;
  }

  /** Shows a prompt, and reads up to the end of the line. Rejects with InputEnded. */
  async line(prompt: string): Promise<string> {
    // A script may put the key that asks for a line on a line of its own.
    let skipsEnter = !this.isTerminal || this.#waiting.length > 0;
    const characters: string[] = [];
    const echoes = this.isTerminal && process.stdout.isTTY;
    process.stdout.write(prompt);
    for (;;) {
      const { key, typed } = await this.#next();
      if (key === "Enter" && (characters.length > 0 || !skipsEnter)) break;
      skipsEnter &&= key !== "Enter";
      if (key === "Backspace") characters.pop();
      else if (typed && characters.length < LONGEST_LINE) characters.push(typed);
      if (echoes) process.stdout.write(ERASE_LINE + prompt + characters.join(""));
    }
    process.stdout.write("\n");
    return characters.join("");
  }

  close(): void {
    if (this.#keyboard) this.#keyboard.close();
    else process.stdin.destroy();
  }

  async #next(): Promise<KeyEvent> {
    while (this.#waiting.length === 0 && !this.#hasEnded) await this.#change();
    const event = this.#waiting.pop();
    if (!event || event.key === "Ctrl-d") throw new InputEnded();
    return event;
  }

  #change(): Promise<void> {
    process.stdin.resume();
    return new Promise((wake) => (this.#wake = wake));
  }

  #receive(events: readonly KeyEvent[]): void {
    this.#waiting = [...events.toReversed(), ...this.#waiting];
    this.#wake?.();
  }

  readonly #readPipe = (chunk: string): void => {
    // No more is read until this has been played, however much the pipe holds.
    process.stdin.pause();
    const { events, rest } = decodeKeys(this.#unfinished + chunk.replace(IGNORED_IN_A_PIPE, ""));
    this.#unfinished = rest;
    this.#receive(events);
  };

  readonly #end = (): void => {
    this.#hasEnded = true;
    this.#wake?.();
  };
}
