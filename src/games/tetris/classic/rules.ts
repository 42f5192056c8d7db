import type { Piece } from "../piece.ts";
import { parseMatrix, pieceFromMatrices, turnsOf } from "../real-time/matrix.ts";

export const WIDTH = 10;
export const HEIGHT = 20;
export const SPAWN_X = 3;

/** Milliseconds a row, by level. */
export const GRAVITY_MS: readonly number[] = [
  887, 820, 753, 686, 619, 552, 469, 368, 285, 184, 167, 151, 134, 117, 100, 100, 84, 84, 67, 67,
  50,
];
export const TOP_LEVEL = GRAVITY_MS.length - 1;
export const LINES_PER_LEVEL = 10;
export const SOFT_DROP_MS = 50;

/** Points at level 0 for clearing 0 to 4 rows at once. */
export const ROW_SCORES: readonly number[] = [0, 40, 100, 300, 1200];

const FORMS = {
  I: ["..../..../IIII", ".I/.I/.I/.I"].map(parseMatrix),
  L: turnsOf(parseMatrix(".../LLL/L..")),
  J: turnsOf(parseMatrix(".../JJJ/..J")),
  T: turnsOf(parseMatrix(".../TTT/.T.")),
  O: [".../.OO/.OO"].map(parseMatrix),
  S: [".../.SS/SS.", "S../SS./.S."].map(parseMatrix),
  Z: [".../ZZ./.ZZ", ".Z./ZZ./Z.."].map(parseMatrix),
};

/** Ids 1 to 7, in the contest's order. */
export const PIECES: readonly Piece[] = Object.entries(FORMS).map(([name, matrices], index) =>
  pieceFromMatrices(index + 1, name, matrices),
);
