export type KeyHint = readonly [keys: string, does: string];

/** Keys and what they do, in two columns. */
export function keyLines(hints: readonly KeyHint[]): string[] {
  const width = Math.max(...hints.map(([keys]) => keys.length));
  return hints.map(([keys, does]) => `${keys.padEnd(width)}  ${does}`);
}
