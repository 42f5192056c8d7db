import { DIRECTIONS, formOf, type Form, type Piece } from "./piece.ts";
import type { Stack } from "./stack.ts";

export const CLOCKWISE = 1;
export const COUNTER_CLOCKWISE = -1;
export type Rotation = typeof CLOCKWISE | typeof COUNTER_CLOCKWISE;

/** The piece in play. No ruleset has wall kicks: a move that does not fit is refused. */
export class FallingPiece {
  declare piece: Piece;
  declare form: Form;
  /** Clockwise quarter turns, 0 to 3. */
  declare direction: number;
  declare x: number;
  declare y: number;

  constructor(piece: Piece, x: number, y: number, direction = 0) {
    this.piece = piece;
    this.form = formOf(piece, direction);
    this.direction = direction;
    this.x = x;
    this.y = y;
  }

  /** Becomes another piece, unturned, whether or not it fits. */
  reset(piece: Piece, x: number, y: number): void {
    this.piece = piece;
    this.form = piece.forms[0]!;
    this.direction = 0;
    this.x = x;
    this.y = y;
  }

  /** Takes a direction, whether or not it fits. */
  face(direction: number): void {
    this.direction = direction;
    this.form = formOf(this.piece, direction);
  }

  tryMove(stack: Stack, dx: number, dy: number): boolean {
    if (!stack.fits(this.form, this.x + dx, this.y + dy)) return false;
    this.x += dx;
    this.y += dy;
    return true;
  }

  tryTurn(stack: Stack, rotation: Rotation): boolean {
    const direction = (this.direction + rotation) & (DIRECTIONS - 1);
    if (!stack.fits(formOf(this.piece, direction), this.x, this.y)) return false;
    this.face(direction);
    return true;
  }

  /** Falls as far as it fits, and returns the rows fallen. */
  fall(stack: Stack): number {
    const startY = this.y;
    this.y = stack.landingY(this.form, this.x, startY);
    return this.y - startY;
  }

  clone(): FallingPiece {
    return new FallingPiece(this.piece, this.x, this.y, this.direction);
  }
}
