import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import {
  DEFAULT_NICKNAME,
  localTimeOf,
  LONGEST_NICKNAME,
  parseNickname,
} from "../../codecs/score-line.ts";
import { optionEntries } from "../../core/options.ts";
import { optionsForPeople } from "../../core/play/session.ts";
import { withCommas } from "../../core/text.ts";
import { prefer, preferences } from "../storage/preferences.ts";
import {
  highScores,
  keepScore,
  scoresIn,
  type HighScore,
  type TableKey,
} from "../storage/scores.ts";
import { useWatched } from "../ui/hooks.ts";
import { Icon } from "../ui/icon.tsx";
import type { PersonRun } from "./person-run.ts";
import type { Setup } from "./setup.ts";
import type { PlayWords } from "./words.ts";

const LONGEST_PLAIN_VALUE = 40;
const FNV = { basis: 0x811c9dc5, prime: 0x01000193 };

export function nickname(): string {
  return parseNickname((preferences.value.nickname ?? "").slice(0, LONGEST_NICKNAME));
}

/** Scores compare only under the same mode and options, so those that differ name the table. */
function tableOf({ game, options, mode }: Setup): TableKey {
  const usual = new Map(Object.entries(optionsForPeople(game, {})));
  const chosen = new Map(Object.entries(optionsForPeople(game, options)));
  const differences = optionEntries(game.options)
    .filter(([name]) => JSON.stringify(chosen.get(name)) !== JSON.stringify(usual.get(name)))
    .map(([name]) => `${name}=${shortened(JSON.stringify(chosen.get(name)))}`);
  return { game: game.id, variant: [mode, ...differences].join(" ") };
}

function shortened(text: string): string {
  if (text.length <= LONGEST_PLAIN_VALUE) return text;
  let hash = FNV.basis;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), FNV.prime);
  return `#${(hash >>> 0).toString(16)}`;
}

interface HighScoresProps {
  readonly setup: Setup;
  readonly person: PersonRun;
  readonly words: PlayWords;
}

/** Keeps the person's score when their game ends. Changing the nickname then renames it. */
export function HighScores({ setup, person, words }: HighScoresProps): JSX.Element {
  const table = useMemo(() => tableOf(setup), [setup]);
  const [latest, setLatest] = useState<HighScore>();
  const isOver = useWatched(person).phase === "over";
  useWatched(highScores);
  const typed = useWatched(preferences).value.nickname ?? "";

  useLayoutEffect(() => {
    if (!isOver || !person.session.hasHadKey) return setLatest(undefined);
    const { score } = person.session.match;
    const entry = {
      score,
      name: nickname(),
      time: localTimeOf(new Date()),
      hints: person.hints || undefined,
    };
    keepScore(table, entry);
    setLatest(entry);
  }, [person, isOver]);

  function rename(name: string): void {
    prefer({ nickname: name });
    if (latest) keepScore(table, { ...latest, name: nickname() });
  }

  const scores = scoresIn(table);
  return (
    <section class="card stack high-scores">
      <h2 class="row">
        <Icon name="trophy" /> {words.highScores}
      </h2>
      {scores.length === 0 && <p class="muted small">{words.noScores}</p>}
      <ol hidden={scores.length === 0}>
        {scores.map(({ score, name, time, hints }) => (
          <li
            key={time}
            aria-current={time === latest?.time || undefined}
            title={time.replace(/T.*/, "")}
          >
            <bdi>{name}</bdi>
            {hints && <small class="muted">{words.withHints}</small>}
            <b>{withCommas(score)}</b>
          </li>
        ))}
      </ol>
      <label class="field">
        <span>{words.nickname}</span>
        <input
          value={typed}
          placeholder={DEFAULT_NICKNAME}
          maxLength={LONGEST_NICKNAME}
          autocomplete="nickname"
          onInput={({ currentTarget }) => rename(currentTarget.value)}
        />
      </label>
    </section>
  );
}
