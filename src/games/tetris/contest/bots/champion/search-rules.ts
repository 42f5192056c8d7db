import type { SearchRules } from "../../../champion/ply.ts";
import { HEIGHT, REAL_PIECES, SPAWN_ROWS, SPAWN_Y, WIDTH } from "../../pieces.ts";
import { ROW_SCORES } from "../../rules.ts";

export const CEILING = HEIGHT - SPAWN_ROWS;

export function contestSearchRules(allClearBonus: number): SearchRules {
  return {
    width: WIDTH,
    ceiling: CEILING,
    pieces: REAL_PIECES,
    points({ form }, row, rowsCleared, cellsLeft) {
      const rowsFallen = HEIGHT - 1 - row - form.bottom - SPAWN_Y;
      if (rowsCleared === 0) return rowsFallen;
      return rowsFallen + ROW_SCORES[rowsCleared - 1]! + (cellsLeft === 0 ? allClearBonus : 0);
    },
  };
}
