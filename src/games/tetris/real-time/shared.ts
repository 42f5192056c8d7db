import { randomBot, type BuiltInBot } from "../../../core/bot.ts";
import { integer } from "../../../core/options.ts";
import { MAX_REPLAY_ACTIONS } from "../../../core/replay.ts";
import type { RealTimeObservation } from "./observation.ts";
import type { Placement } from "./placement.ts";

// What the definitions of the two real-time rulesets have in common.

export const WATCHED_PIECE_MS = 200;

export const piecesOption = integer("cut the match off after this many pieces; 0 for never", 1000, {
  min: 0,
  max: MAX_REPLAY_ACTIONS,
});

export const sharedBots: Record<"random" | "greedy", BuiltInBot<Placement, RealTimeObservation>> = {
  random: randomBot(),
  greedy: {
    summary: "places each piece by Dellacherie's six features",
    load: async () => (await import("./greedy.ts")).createGreedy,
  },
};
