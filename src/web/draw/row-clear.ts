import type { Surface } from "./canvas.tsx";
import { paintGrid, type Picture } from "./paint-grid.ts";

export const ROW_CLEAR_MS = 280;
/** The flash has the first part of the time to itself, and then the stack falls. */
const FALL_STARTS_AT = 0.45;
const FLASH_ENDS_AT = 0.7;

/**
 * Draws the grid as it is after a clear, but with the stack still on its way down into the gap.
 * The game does not wait for it. `progress` runs from 0 to 1.
 */
export function paintRowClear(
  surface: Surface,
  picture: Picture,
  removedRows: readonly number[],
  progress: number,
): void {
  const fallen = Math.max(0, (progress - FALL_STARTS_AT) / (1 - FALL_STARTS_AT)) ** 2;
  const drops = dropsOfRows(picture, removedRows);
  paintGrid(surface, picture, (row) => (drops.get(row) ?? 0) * (1 - fallen));

  const { context, cell } = surface;
  const left = 1 - Math.min(1, progress / FLASH_ENDS_AT) ** 2;
  const { width } = context.canvas;
  context.fillStyle = `rgb(255 246 214 / ${left})`;
  context.beginPath();
  for (const row of removedRows) {
    context.roundRect((width * (1 - left)) / 2, row * cell + 1, width * left, cell - 2, cell / 4);
  }
  context.fill();
}

/** How far each row of the stack has dropped. The next piece, above an empty row, is no part of it. */
function dropsOfRows(
  { grid, tiles }: Picture,
  removedRows: readonly number[],
): Map<number, number> {
  const drops = new Map<number, number>();
  let drop = 0;
  for (let row = grid.rows - 1; row >= 0; row--) {
    const cells = grid.cells.subarray(row * grid.cols, (row + 1) * grid.cols);
    if (cells.every((tile) => tiles[tile]!.shape === "empty")) break;
    while (removedRows.includes(row - drop)) drop++;
    drops.set(row, drop);
  }
  return drops;
}
