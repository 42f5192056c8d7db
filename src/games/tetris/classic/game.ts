import * as v from "valibot";
import { searchingBot } from "../../../core/bot.ts";
import { WAIT, type Control } from "../../../core/controls.ts";
import { defineGame } from "../../../core/game.ts";
import { SIDEWAYS } from "../controls.ts";
import { placementSchema, type Placement } from "../real-time/placement.ts";
import { sharedBots, WATCHED_PIECE_MS } from "../real-time/shared.ts";
import { ClassicMatch, KEYS, type ClassicKey } from "./match.ts";
import { observationSchema, type ClassicObservation } from "./observation.ts";
import { classicOptions, type ClassicOptions } from "./options.ts";

const controls: readonly Control<ClassicKey>[] = [
  ...SIDEWAYS,
  { label: "turn", keys: ["ArrowUp"], press: "turn" },
  { label: "turn back", keys: ["ArrowDown"], press: "turn-back" },
  { label: "soft drop", keys: ["Space"], press: "drop-on", release: "drop-off" },
];

export const tetrisClassic = defineGame<ClassicOptions, Placement, ClassicObservation>({
  id: "tetris-classic",
  title: "Classic Tetris",
  summary: "The handheld rules: one preview, no wall kicks, ever faster.",
  rulesVersion: 1,
  canBeWon: false,
  options: classicOptions,
  actionSchema: placementSchema,
  inputSchema: v.picklist([...KEYS, WAIT]),
  observationSchema,
  bots: {
    ...sharedBots,
    champion: searchingBot(
      "searches three pieces ahead, and clears rows in fours",
      async () => (await import("./champion.ts")).createChampion,
    ),
  },
  controls: {
    modes: [{ name: "keyboard", description: "the handheld's keys", controls }],
    options: { pieces: 0 },
  },
  loadStarter: async () => (await import("../starter.ts")).starter,
  turnMs: () => WATCHED_PIECE_MS,
  createMatch: (options, seed) => new ClassicMatch(options, seed),
});
