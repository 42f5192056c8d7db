import "./touch-pad.css";
import type { ComponentChildren, JSX } from "preact";
import { keyLabel, keyName, type Control } from "../../core/controls.ts";
import { useWindowEvent } from "../ui/hooks.ts";
import { Icon } from "../ui/icon.tsx";
import { capitalised } from "../ui/words.ts";

export type KeyHint = Pick<Control, "label" | "keys">;

export interface KeyHandlers {
  /** Returns whether the key meant something, and so is not the browser's to act on. */
  readonly down: (key: string, isRepeat: boolean) => boolean;
  readonly up: (key: string) => void;
}

/** The keys of a number pad, which give a control its place on the touch pad, clockwise from up. */
const COMPASS = [
  "ArrowUp",
  "PageUp",
  "ArrowRight",
  "PageDown",
  "ArrowDown",
  "End",
  "ArrowLeft",
  "Home",
];
const COMPASS_CLASSES = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];
const DEGREES_A_POINT = 360 / COMPASS.length;

/** Keys anywhere on the page, but for those that a field, a button or a shortcut needs. */
export function useKeys({ down, up }: KeyHandlers): void {
  useWindowEvent("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = keyName(event.key);
    const pressers = key === "Space" || key === "Enter" ? ", button, a, summary" : "";
    const owners = `input, select, textarea, dialog, pre${pressers}`;
    if (event.target instanceof Element && event.target.closest(owners)) return;
    if (down(key, event.repeat)) event.preventDefault();
  });
  useWindowEvent("keyup", (event) => up(keyName(event.key)));
}

export function KeyLegend({ hints }: { readonly hints: readonly KeyHint[] }): JSX.Element {
  return (
    <dl class="key-legend">
      {hints.map(({ label, keys }) => (
        <div key={label}>
          <dt>
            <kbd>{keyLabel(keys[0])}</kbd>
          </dt>
          <dd>{capitalised(label)}</dd>
        </div>
      ))}
    </dl>
  );
}

interface TouchPadProps {
  readonly label: string;
  readonly hints: readonly KeyHint[];
  readonly handlers: KeyHandlers;
}

/** The game's keys as buttons: those with a direction on a compass, the others beside it. */
export function TouchPad({ label, hints, handlers }: TouchPadProps): JSX.Element {
  const pointOf = ({ keys }: KeyHint): number => COMPASS.findIndex((key) => keys.includes(key));
  const others = hints.filter((hint) => pointOf(hint) === -1);
  return (
    <div class="touch-pad" role="group" aria-label={label}>
      <div class="compass">
        {hints.map((hint) => {
          const point = pointOf(hint);
          if (point === -1) return null;
          return (
            <PadButton
              key={hint.label}
              hint={hint}
              handlers={handlers}
              place={COMPASS_CLASSES[point]}
            >
              <span style={{ rotate: `${point * DEGREES_A_POINT}deg` }}>
                <Icon name="arrow" />
              </span>
              <small>{hint.label}</small>
            </PadButton>
          );
        })}
      </div>
      <div class="others" hidden={others.length === 0}>
        {others.map((hint) => (
          <PadButton key={hint.label} hint={hint} handlers={handlers}>
            {capitalised(hint.label)}
          </PadButton>
        ))}
      </div>
    </div>
  );
}

interface PadButtonProps {
  readonly hint: KeyHint;
  readonly handlers: KeyHandlers;
  readonly place?: string | undefined;
  readonly children: ComponentChildren;
}

function PadButton({ hint, handlers, place = "", children }: PadButtonProps): JSX.Element {
  const [key] = hint.keys;
  const release = (): void => handlers.up(key);
  return (
    <button
      type="button"
      class={`button ${place}`}
      onPointerDown={(event) => {
        // The focus stays on the game, and the release comes here even if the finger slides off.
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
        handlers.down(key, false);
      }}
      onPointerUp={release}
      onPointerCancel={release}
      onContextMenu={(event) => event.preventDefault()}
      onClick={({ detail: pointerClicks }) => {
        if (pointerClicks > 0) return;
        handlers.down(key, false);
        release();
      }}
    >
      {children}
    </button>
  );
}
