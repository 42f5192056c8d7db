import type { Look } from "../app/looks.ts";
import { CaveMap } from "./cave-map.tsx";

export const look: Look = {
  Board: CaveMap,
  loadPlayScreen: async () => (await import("./play-screen.tsx")).WumpusPlayScreen,
};
