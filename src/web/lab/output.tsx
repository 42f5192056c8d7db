import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useWatched } from "../ui/hooks.ts";
import { Watched } from "../ui/watched.ts";

const MOST_CHARACTERS = 20_000;

/** The end of what a bot has printed. It tells of new lines at most once a frame. */
export class Printout extends Watched {
  text = "";
  #isDue = false;

  readonly add = (line: string): void => {
    this.text = `${this.text}${line}\n`.slice(-MOST_CHARACTERS);
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      this.#isDue = false;
      this.changed();
    });
  };
}

export function Output({ printout }: { readonly printout: Printout | undefined }): JSX.Element {
  const text = useWatched(printout)?.text;
  const box = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [text]);
  return (
    <pre
      ref={box}
      class={text ? "output" : "output muted"}
      tabIndex={0}
      role="group"
      aria-label="Your bot's output"
    >
      {text || "What your bot prints shows here."}
    </pre>
  );
}
