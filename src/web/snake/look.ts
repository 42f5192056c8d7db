import type { Look } from "../app/looks.ts";
import { SnakeBoard } from "./board.tsx";

export const look: Look = {
  Board: SnakeBoard,
  tool: { label: "Field editor", load: async () => (await import("./editor-page.tsx")).EditorPage },
};
