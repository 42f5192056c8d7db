/** One kind of cell. Its shape and glyph tell it apart where colour cannot. */
export interface Tile {
  /** For a legend or a screen reader. */
  readonly name: string;
  /** 0xRRGGBB. */
  readonly color: number;
  readonly shape: "empty" | "block" | "outline" | "disc" | "dot";
  /** Two ASCII characters, drawn where there is no colour. */
  readonly glyph: string;
}

export interface Grid {
  readonly cols: number;
  readonly rows: number;
  /** Indexes into the scene's tiles, row by row from the top left. */
  readonly cells: Uint8Array;
}

export type Panel =
  | { readonly title: string; readonly text: string }
  | { readonly title: string; readonly grid: Grid };

/** What to draw. The terminal, the canvas and picture export know scenes, and no rules. */
export interface Scene {
  readonly tiles: readonly Tile[];
  readonly grid: Grid;
  /** The cell to keep in view when the grid does not fit. */
  readonly focus?: { readonly row: number; readonly col: number };
  /** The side of a cell in pixels, where the game has an option for it. */
  readonly cellPixels?: number;
  /** The rows that the last step took out of the grid, as they were numbered, for an animation. */
  readonly removedRows?: readonly number[] | undefined;
  readonly panels: readonly Panel[];
  readonly captions: readonly string[];
}

export function emptyGrid(cols: number, rows: number): Grid {
  return { cols, rows, cells: new Uint8Array(cols * rows) };
}

/** The part of a scene's grid that has its focus in the middle, or else its bottom left. */
export function cropGrid({ grid, focus }: Scene, mostCols: number, mostRows: number): Grid {
  const cols = Math.min(grid.cols, Math.max(mostCols, 1));
  const rows = Math.min(grid.rows, Math.max(mostRows, 1));
  const left = windowStart(focus?.col ?? 0, cols, grid.cols);
  const top = windowStart(focus?.row ?? grid.rows, rows, grid.rows);
  const cells = new Uint8Array(cols * rows);
  for (let row = 0; row < rows; row++) {
    const start = (top + row) * grid.cols + left;
    cells.set(grid.cells.subarray(start, start + cols), row * cols);
  }
  return { cols, rows, cells };
}

function windowStart(centre: number, size: number, whole: number): number {
  return Math.min(Math.max(centre - Math.floor(size / 2), 0), whole - size);
}
