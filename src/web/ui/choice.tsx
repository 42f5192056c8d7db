import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<Value, Label> {
  readonly label: string;
  readonly value: Value;
  readonly choices: readonly (readonly [value: Value, label: Label])[];
  readonly onChange: (value: Value) => void;
}

/** A few choices, all in view. */
export function Segments<Value extends string>(
  props: ChoiceProps<Value, ComponentChildren>,
): JSX.Element {
  const name = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={props.label}>
      {props.choices.map(([value, label]) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          {label}
        </label>
      ))}
    </div>
  );
}

export function Select<Value extends string>(props: ChoiceProps<Value, string>): JSX.Element {
  return (
    <select
      aria-label={props.label}
      title={props.label}
      value={props.value}
      onChange={(event) => props.onChange(event.currentTarget.value as Value)}
    >
      {props.choices.map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}
