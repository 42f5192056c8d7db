import type { ControllerSettings } from "../../games/tetris/contest/controller/dialect.ts";

export const MODES = [
  "default",
  "sample",
  "keyboard",
  "gamepad",
  "art",
  "train",
  "predict",
  "train_sample",
  "predict_sample",
  "train_sample2",
  "predict_sample2",
  "train_sample3",
  "predict_sample3",
] as const;

export type Mode = (typeof MODES)[number];

/** Where a mode's controller is, and how it is called. */
export interface ControllerPlan {
  /** Its path under game_manager/, without the ending. */
  readonly module: string;
  readonly settings: ControllerSettings;
  /** The built-in bot that plays if the file is missing. */
  readonly standIn?: string;
}

export function isPlayedByHand(mode: Mode): boolean {
  return mode === "keyboard" || mode === "gamepad";
}

export function isLearningMode(mode: Mode): boolean {
  return /^(train|predict)/.test(mode);
}

export function controllerPlan(mode: Mode, trainYaml: string, weight: string): ControllerPlan {
  if (isLearningMode(mode)) {
    const suffix = mode.replace(/^(train|predict)/, "");
    const yamlFile = suffix === "" ? trainYaml : `config/train${suffix}.yaml`;
    return {
      module: `machine_learning/block_controller_train${suffix}`,
      settings: {
        mode,
        object: `BLOCK_CONTROLLER_TRAIN${suffix.toUpperCase()}`,
        keywords: { yaml_file: yamlFile, weight },
      },
    };
  }
  if (mode === "sample") {
    const settings = { mode, object: "BLOCK_CONTROLLER_SAMPLE" };
    return { module: "block_controller_sample", settings, standIn: "greedy" };
  }
  const settings = { mode, object: "BLOCK_CONTROLLER" };
  return { module: "block_controller", settings, standIn: "random" };
}
