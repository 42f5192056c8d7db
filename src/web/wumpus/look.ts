import type { Look } from "../app/looks.ts";
import { CaveMap } from "./cave-map.tsx";

export const look: Look = {
  taglines: { wumpus: "Feel your way through a dark cave, as the hunter or as the Wumpus." },
  Board: CaveMap,
  loadPlayScreen: async () => (await import("./play-screen.tsx")).WumpusPlayScreen,
};
