import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Match } from "../../core/match.ts";
import { cropGrid, type Scene } from "../../core/scene.ts";
import { prefersStillness } from "../ui/motion.ts";
import { Canvas, type Paint } from "./canvas.tsx";
import { paintGrid } from "./paint-grid.ts";
import { paintRowClear, ROW_CLEAR_MS } from "./row-clear.ts";

/** Of a larger grid, only the part around its focus is shown. */
export const MOST_CELLS_A_SIDE = 200;

/** A match as it stands. Each change makes a new one. */
export interface Position {
  readonly match: Match;
  readonly scene: Scene;
}

export interface BoardProps {
  readonly position: Position;
}

export function positionOf(match: Match): Position {
  return { match, scene: match.scene() };
}

/** Width over height of what a board shows. */
export function aspectOf({ grid }: Scene): number {
  return Math.min(grid.cols, MOST_CELLS_A_SIDE) / Math.min(grid.rows, MOST_CELLS_A_SIDE);
}

export function describeBoard({ grid, focus }: Scene): string {
  const place = focus ? `, with play at row ${focus.row}, column ${focus.col}` : "";
  return `A board of ${grid.rows} rows and ${grid.cols} columns${place}`;
}

/** Draws any game from its scene. */
export function SceneBoard({ position: { scene } }: BoardProps): JSX.Element {
  const clear = useRef({ rows: [] as readonly number[], startedAt: -Infinity });
  const { grid, paint } = useMemo(() => {
    const picture = { ...scene, grid: cropGrid(scene, MOST_CELLS_A_SIDE, MOST_CELLS_A_SIDE) };
    if (scene.removedRows && !prefersStillness()) {
      clear.current = { rows: scene.removedRows, startedAt: performance.now() };
    }
    const paintFrame: Paint = (surface) => {
      const progress = (performance.now() - clear.current.startedAt) / ROW_CLEAR_MS;
      if (progress < 1) paintRowClear(surface, picture, clear.current.rows, progress);
      else paintGrid(surface, picture);
      return progress < 1;
    };
    return { grid: picture.grid, paint: paintFrame };
  }, [scene]);
  return <Canvas size={grid} paint={paint} label={describeBoard(scene)} />;
}
