import type { JSX } from "preact";
import { Select } from "./choice.tsx";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 64, 1000];

interface SpeedProps {
  readonly label?: string;
  /** Times the game's usual pace. */
  readonly speed: number;
  readonly onChange: (speed: number) => void;
}

export function SpeedSelect({ label = "Speed", speed, onChange }: SpeedProps): JSX.Element {
  return (
    <Select
      label={label}
      value={String(speed)}
      choices={SPEEDS.map((each) => [String(each), `${each}×`])}
      onChange={(text) => onChange(Number(text))}
    />
  );
}
