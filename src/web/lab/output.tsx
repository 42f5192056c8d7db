import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Fault } from "../../core/player.ts";
import { useWatched } from "../ui/hooks.ts";
import { Complaint } from "../ui/problem.tsx";
import { Watched } from "../ui/watched.ts";
import { asSentence } from "../ui/words.ts";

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

/** The line of the bot's file on which it went wrong: first in JavaScript's stack, last in Python's. */
export function lineOf({ traceback = "" }: Fault): number | undefined {
  const [, line] =
    /bot\.mjs:(\d+)/.exec(traceback) ??
    [...traceback.matchAll(/bot\.py", line (\d+)/g)].at(-1) ??
    [];
  return Number(line) || undefined;
}

export function FaultView({
  fault,
  seed,
}: {
  readonly fault: Fault;
  readonly seed: number;
}): JSX.Element {
  const line = lineOf(fault);
  const when = fault.turn === 0 ? "while starting" : `at turn ${fault.turn} of seed ${seed}`;
  return (
    <Complaint>
      <b>
        Your bot failed {when}
        {line && `, on line ${line}`}.
      </b>{" "}
      {asSentence(fault.message)}
      {fault.traceback && (
        <details>
          <summary class="small">Traceback</summary>
          <pre>{fault.traceback}</pre>
        </details>
      )}
    </Complaint>
  );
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
