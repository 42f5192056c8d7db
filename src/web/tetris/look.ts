import type { Look } from "../app/looks.ts";

export const look: Look = {
  taglines: {
    "tetris-contest": "The bot contest's rules: three minutes, a hold and five previews.",
    "tetris-classic": "The handheld rules: one preview, no wall kicks, ever faster.",
    "tetris-basic": "Change everything: the board, the speed, even the shapes.",
  },
};
