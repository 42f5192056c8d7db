import { IllegalActionError } from "../../core/errors.ts";
import type { ChanceMap, Coach } from "../../core/hint.ts";
import type { WumpusAction } from "./actions.ts";
import { greedyPlan } from "./bots/greedy.ts";
import { firstActionOf, type Probe } from "./bots/plan.ts";
import { Cell, Mark } from "./cave.ts";
import { positionOf, showPosition } from "./grid.ts";
import { describeAction, localeOf, MESSAGES, storyOf, type Locale } from "./messages/messages.ts";
import type { HintReason } from "./messages/types.ts";
import type { WumpusObservation } from "./observation.ts";
import { knowledgeOf, type Knowledge, type Odds } from "./odds/knowledge.ts";
import { oddsOf } from "./odds/odds.ts";

/** A person can wait a moment for exact odds on 5 x 5, or on 4 x 4 with a bat. */
const LAYOUT_BUDGET = 1_500_000;
const SHOWN = ["danger", "enemy", "award"] as const;
const ROUNDING_ERROR = 1e-9;

export const coach: Coach<WumpusAction, WumpusObservation> = {
  hint(observation, language = "en") {
    if (observation.revealed) throw new IllegalActionError("the match has ended");
    const locale = localeOf(language) ?? "en";
    const knowledge = knowledgeOf(observation);
    const odds = oddsOf(knowledge, LAYOUT_BUDGET);
    const plan = greedyPlan(observation, odds);
    const action = firstActionOf(plan, observation);
    const { legend } = storyOf(locale, observation.side);
    const chances = SHOWN.map((id): ChanceMap => {
      const cells = Array.from(odds[id], (chance, cell) =>
        knowledge.marks[cell] === Mark.unexplored ? chance : null,
      );
      return { id, title: legend[Cell[id]], cells };
    });
    const reason =
      plan.kind === "quit" ? MESSAGES[locale].reasonToQuit : explain(plan, knowledge, odds, locale);
    const advice = describeAction(locale, action);
    return { action, advice, reason, chances, isExact: odds.isExact };
  },
};

function explain(probe: Probe, knowledge: Knowledge, odds: Odds, locale: Locale): string {
  const { target } = probe;
  return MESSAGES[locale].reasons[reasonFor(probe, knowledge, odds)]({
    cell: showPosition(positionOf(knowledge.rules, target)),
    risk: percent(odds.danger[target]! + odds.enemy[target]!),
    enemy: percent(odds.enemy[target]!),
    award: percent(odds.award[target]!),
    stone: percent(odds.stone[target]!),
  });
}

function reasonFor({ kind, target }: Probe, { marks }: Knowledge, odds: Odds): HintReason {
  if (kind === "shoot") return odds.enemy[target]! > 0 ? "shoot" : "probe";
  if (marks[target] === Mark.bats) return "bats";
  return odds.danger[target]! + odds.enemy[target]! > 0 ? "gamble" : "safe";
}

/** In whole percents, but a slight chance never shows as none, nor a doubt as certainty. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 0) return "<1%";
  if (whole === 100 && chance < 1 - ROUNDING_ERROR) return ">99%";
  return `${whole}%`;
}
