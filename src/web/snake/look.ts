import type { Look } from "../app/looks.ts";
import { SnakeBoard } from "./board.tsx";

export const look: Look = {
  taglines: { snake: "Eat all the food, in eight directions, on a field whose edges wrap." },
  Board: SnakeBoard,
  tool: { label: "Field editor", load: async () => (await import("./editor-page.tsx")).EditorPage },
};
