import { heightOf, lowestBit } from "../bits.ts";
import type { Columns } from "./columns.ts";

/** The outline of a board, measured once for all the features that use it. */
export class Skyline {
  readonly heights: Int32Array;
  tallest = 0;
  /** The lowest column; of several, one at a wall if there is one. */
  well = 0;
  /** The height of the lowest column but for the well. */
  secondLowest = 0;
  /** Empty cells under a filled one. */
  holes = 0;

  constructor(width: number) {
    this.heights = new Int32Array(width);
  }

  measure({ masks, width, cells }: Columns): void {
    const { heights } = this;
    // Sets of heights, as bits. They give the extremes without a comparison, which would be a
    // branch that the processor cannot foresee.
    let metOnce = 0;
    let metTwice = 0;
    let area = 0;
    for (let x = 0; x < width; x++) {
      const height = heightOf(masks[x]!);
      heights[x] = height;
      area += height;
      metTwice |= metOnce & (1 << height);
      metOnce |= 1 << height;
    }
    const lowest = lowestBit(metOnce);
    let well = heights[width - 1] === lowest ? width - 1 : 0;
    while (heights[well] !== lowest) well++;
    this.well = well;
    this.secondLowest = lowestBit((metOnce ^ (1 << lowest)) | metTwice);
    this.tallest = heightOf(metOnce) - 1;
    this.holes = area - cells;
  }
}
