// Operations on the bit masks of rows and columns.

const HALF_WORD = 16;
const LOW_HALF = (1 << HALF_WORD) - 1;

const BITS_SET = new Uint8Array(LOW_HALF + 1);
for (let bit = 1; bit <= LOW_HALF; bit *= 2) {
  const without = BITS_SET.subarray(0, bit);
  BITS_SET.set(
    without.map((count) => count + 1),
    bit,
  );
}

export function countBits(mask: number): number {
  return BITS_SET[mask & LOW_HALF]! + BITS_SET[mask >>> HALF_WORD]!;
}

const countLowBits = (mask: number): number => BITS_SET[mask]!;

/** The quickest `countBits` for masks of so many bits. */
export function bitCounterFor(bits: number): (mask: number) => number {
  return bits <= HALF_WORD ? countLowBits : countBits;
}

/** One more than the place of the highest bit that is set; 0 if none is. */
export function heightOf(mask: number): number {
  return 32 - Math.clz32(mask);
}

/** The place of the lowest bit that is set. */
export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}
