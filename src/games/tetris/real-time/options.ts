import { integer } from "../../../core/options.ts";
import { MAX_REPLAY_ACTIONS } from "../../../core/replay.ts";

export const piecesOption = integer("cut the match off after this many pieces; 0 for never", 1000, {
  min: 0,
  max: MAX_REPLAY_ACTIONS,
});
