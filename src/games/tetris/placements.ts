import { CLOCKWISE, type FallingPiece } from "./falling-piece.ts";
import type { Form } from "./piece.ts";
import type { Stack } from "./stack.ts";

export interface Placement {
  readonly direction: number;
  readonly x: number;
}

export type PlacementVisitor = (direction: number, x: number, form: Form) => void;

/** Visits each place that the piece reaches by turning clockwise and then shifting. */
export function forEachPlacement(stack: Stack, start: FallingPiece, visit: PlacementVisitor): void {
  const turning = start.clone();
  for (let turns = 0; turns < start.piece.forms.length; turns++) {
    if (turns > 0 && !turning.tryTurn(stack, CLOCKWISE)) return;
    const { form, direction, y } = turning;
    let leftmost = turning.x;
    let rightmost = turning.x;
    if (y + form.bottom < stack.top && stack.fits(form, turning.x, y)) {
      // Above the stack, only the walls are in the way.
      leftmost = 0 - form.left;
      rightmost = stack.width - 1 - form.right;
    } else {
      while (stack.fits(form, leftmost - 1, y)) leftmost--;
      while (stack.fits(form, rightmost + 1, y)) rightmost++;
    }
    for (let x = leftmost; x <= rightmost; x++) visit(direction, x, form);
  }
}
