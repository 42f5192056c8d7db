import type { Panel, Scene } from "../core/scene.ts";
import { printable } from "../core/text.ts";
import type { Palette } from "./color.ts";
import { drawGrid, fitGrid, type Block, type Size } from "./draw-grid.ts";

const FRAME_THICKNESS = 2;
export const GAP = "  ";

/** The window that a scene takes if its grid takes `grid`. */
export function sizeAround(grid: Size, scene: Scene): Size {
  return {
    columns: grid.columns + FRAME_THICKNESS + widthOf(panelColumns(scene, undefined)),
    rows: grid.rows + FRAME_THICKNESS,
  };
}

/** A scene as lines that fit `size`: the framed grid, with its panels and captions beside it. */
export function drawScene(
  scene: Scene,
  size: Size,
  palette: Palette | undefined,
  moreColumns: readonly Block[] = [],
): string[] {
  const columns = [...panelColumns(scene, palette), ...moreColumns];
  const room = {
    columns: size.columns - widthOf(columns) - FRAME_THICKNESS,
    rows: size.rows - FRAME_THICKNESS - scene.captions.length,
  };
  // A caption must not shrink a grid that just fits; it is dropped instead.
  if (scene.grid.rows + FRAME_THICKNESS <= size.rows) room.rows = size.rows - FRAME_THICKNESS;
  const lines = sideBySide([framed(fitGrid(scene, room, palette)), ...columns]);
  const captions = scene.captions.map((caption) => printable(caption).slice(0, size.columns));
  return [...lines, ...captions].slice(0, size.rows);
}

/** Panels with a picture go in one column, and those with text in the next. */
function panelColumns({ panels, tiles }: Scene, palette: Palette | undefined): Block[] {
  const draw = (panel: Panel): Block[] => [
    textBlock(panel.title.toUpperCase()),
    "grid" in panel ? drawGrid(panel.grid, tiles, palette) : textBlock(panel.text),
    textBlock(""),
  ];
  const groups = [
    panels.filter((panel) => "grid" in panel),
    panels.filter((panel) => "text" in panel),
  ];
  return groups
    .filter((group) => group.length > 0)
    .map((group) => stacked([textBlock(""), ...group.flatMap(draw).slice(0, -1)]));
}

function widthOf(columns: readonly Block[]): number {
  return columns.reduce((total, { width }) => total + GAP.length + width, 0);
}

function textBlock(text: string): Block {
  const line = printable(text);
  return { width: line.length, lines: [line] };
}

function framed({ width, lines }: Block): Block {
  const edge = "─".repeat(width);
  return {
    width: width + FRAME_THICKNESS,
    lines: [`╭${edge}╮`, ...lines.map((line) => `│${line}│`), `╰${edge}╯`],
  };
}

function stacked(blocks: readonly Block[]): Block {
  const width = Math.max(...blocks.map((block) => block.width));
  const padded = (block: Block): string[] =>
    block.lines.map((line) => line + " ".repeat(width - block.width));
  return { width, lines: blocks.flatMap(padded) };
}

function sideBySide(blocks: readonly Block[]): string[] {
  const height = Math.max(...blocks.map(({ lines }) => lines.length));
  return Array.from({ length: height }, (_, row) =>
    blocks
      .map(({ width, lines }) => lines[row] ?? " ".repeat(width))
      .join(GAP)
      .trimEnd(),
  );
}
