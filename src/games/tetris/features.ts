import type { Form } from "./piece.ts";
import type { Stack } from "./stack.ts";

// Pierre Dellacherie's measures of a Tetris position. Walls and floor count as filled.

export function countBits(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** How far above the floor the middle of a landed piece is. */
export function landingHeight(stack: Stack, form: Form, y: number): number {
  return stack.height - y - (form.top + form.bottom) / 2;
}

/** The rows that a piece just placed has filled, times its own cells in them. */
export function erodedCells(stack: Stack, form: Form, y: number): number {
  let fullRows = 0;
  let ownCells = 0;
  for (let row = 0; row < form.rows.length; row++) {
    if (stack.rows[y + form.top + row] !== stack.fullRow) continue;
    fullRows++;
    ownCells += countBits(form.rows[row]!);
  }
  return fullRows * ownCells;
}

/** Changes between filled and empty along each row. */
export function rowTransitions({ rows, top, height, width }: Stack): number {
  const inAnEmptyRow = 2;
  const rightWall = 1 << width;
  let transitions = top * inAnEmptyRow;
  for (let y = top; y < height; y++) {
    const row = rows[y]!;
    transitions += countBits((row | rightWall) ^ ((row << 1) | 1));
  }
  return transitions;
}

/** Changes between filled and empty down each column. */
export function columnTransitions({ rows, top, height, fullRow }: Stack): number {
  let transitions = 0;
  let above = 0;
  for (let y = top; y < height; y++) {
    transitions += countBits(rows[y]! ^ above);
    above = rows[y]!;
  }
  return transitions + countBits(above ^ fullRow);
}

/** Empty cells with a filled cell somewhere above them. */
export function holes({ rows, top, height }: Stack): number {
  let count = 0;
  let covered = 0;
  for (let y = top; y < height; y++) {
    count += countBits(covered & ~rows[y]!);
    covered |= rows[y]!;
  }
  return count;
}

/** For each empty cell between two filled ones, the depth of the shaft from it down. */
export function wells({ rows, top, height, width }: Stack): number {
  const lastColumn = 1 << (width - 1);
  let depth = 0;
  for (let y = top; y < height; y++) {
    const row = rows[y]!;
    let shafts = ~row & ((row << 1) | 1) & ((row >> 1) | lastColumn);
    for (let below = y + 1; shafts !== 0; below++) {
      depth += countBits(shafts);
      shafts = below < height ? shafts & ~rows[below]! : 0;
    }
  }
  return depth;
}
