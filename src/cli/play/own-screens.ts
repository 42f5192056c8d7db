import type { Command } from "commander";
import type { GameId } from "../../games/catalogue.ts";

interface OwnScreen {
  /** Takes over the `play` command: adds its argument, flags and action. */
  define(command: Command, args: readonly string[]): void | Promise<void>;
}

/** The games that bring a screen of their own. Any other is played through its `controls`. */
export const OWN_SCREENS: Partial<Record<GameId, () => Promise<OwnScreen>>> = {
  wumpus: () => import("../wumpus/play.ts"),
};
