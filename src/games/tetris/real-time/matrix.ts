import { makeForm, type Form, type Offset, type Piece } from "../piece.ts";

/** A shape as 0 and 1, indexed [row][column]. */
export type Matrix = readonly (readonly number[])[];

/** From rows such as "110/011" or ".SS/SS.": a 0 or a dot is empty. */
export function parseMatrix(text: string): number[][] {
  return text.split("/").map((row) => Array.from(row, (cell) => Number(!"0.".includes(cell))));
}

export function makeMatrixText(matrix: Matrix): string {
  return matrix.map((row) => row.join("")).join("/");
}

/** Transposes, and reverses each row. */
function turnClockwise(matrix: Matrix): Matrix {
  return matrix[0]!.map((_, column) => matrix.map((row) => row[column]!).reverse());
}

/** The matrix and its clockwise turns, until it comes round to itself. */
export function turnsOf(matrix: Matrix): Matrix[] {
  const unturned = makeMatrixText(matrix);
  const turns = [matrix];
  let turned = turnClockwise(matrix);
  while (makeMatrixText(turned) !== unturned) {
    turns.push(turned);
    turned = turnClockwise(turned);
  }
  return turns;
}

/** A piece whose position is the top left of each of its matrices. */
export function pieceFromMatrices(id: number, name: string, matrices: readonly Matrix[]): Piece {
  return { id, name, forms: matrices.map(formFromMatrix) };
}

function formFromMatrix(matrix: Matrix): Form {
  return makeForm(
    matrix.flatMap((row, y) => row.flatMap((cell, x): Offset[] => (cell === 1 ? [[x, y]] : []))),
  );
}
