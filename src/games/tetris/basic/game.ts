import * as v from "valibot";
import { searchingBot } from "../../../core/bot.ts";
import { WAIT, type Control } from "../../../core/controls.ts";
import { defineGame } from "../../../core/game.ts";
import { SIDEWAYS } from "../controls.ts";
import { placementSchema, type Placement } from "../real-time/placement.ts";
import { sharedBots, WATCHED_PIECE_MS } from "../real-time/shared.ts";
import { BasicMatch } from "./match.ts";
import { observationSchema, type BasicObservation } from "./observation.ts";
import { basicOptions, checkBasicOptions, type BasicOptions } from "./options.ts";
import { KEYS, setupFor, type BasicKey } from "./setup.ts";

const controls: readonly Control<BasicKey>[] = [
  ...SIDEWAYS,
  { label: "turn", keys: ["ArrowUp"], press: "turn" },
  { label: "down", keys: ["ArrowDown"], press: "down", repeats: true },
];

export const tetrisBasic = defineGame<BasicOptions, Placement, BasicObservation>({
  id: "tetris-basic",
  title: "Basic Tetris",
  summary: "Change everything: the board, the speed, even the shapes.",
  rulesVersion: 1,
  canBeWon: false,
  options: basicOptions,
  actionSchema: placementSchema,
  inputSchema: v.picklist([...KEYS, WAIT]),
  observationSchema,
  bots: {
    ...sharedBots,
    champion: searchingBot(
      "searches three pieces ahead, and keeps the stack low",
      async () => (await import("./champion.ts")).createChampion,
    ),
  },
  controls: {
    modes: [{ name: "keyboard", description: "the arrow keys", controls }],
    options: { pieces: 0 },
  },
  checkOptions: checkBasicOptions,
  loadStarter: async () => (await import("../starter.ts")).starter,
  turnMs: () => WATCHED_PIECE_MS,
  createMatch: (options, seed) => new BasicMatch(setupFor(options), seed),
});
