import "./lab.css";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { InputError } from "../../core/errors.ts";
import { makeStarterBot } from "../../core/starter/starter.ts";
import { unknownNameMessage } from "../../core/text.ts";
import { GAME_IDS, isGameId, loadGame } from "../../games/catalogue.ts";
import { loadGameWithLook } from "../app/looks.ts";
import { linkTo, showLink, type PageProps, type Route } from "../app/route.ts";
import { LAB_LANGUAGES, type LabLanguage } from "../bots/messages.ts";
import { prefer, preferences } from "../storage/preferences.ts";
import { Segments, Select } from "../ui/choice.tsx";
import { DropZone } from "../ui/files.tsx";
import { useLoaded, useTitle } from "../ui/hooks.ts";
import { reportFailure } from "../ui/notices.tsx";
import { Loading } from "../ui/problem.tsx";
import { readBotFile, type Visitor } from "./bot-code.ts";
import { Workbench } from "./workbench.tsx";

const LANGUAGE_NAMES: Readonly<Record<LabLanguage, string>> = {
  javascript: "JavaScript",
  python: "Python",
};

interface Project {
  readonly game: string;
  readonly language: LabLanguage;
  readonly visitor?: Visitor | undefined;
}

/** `#/lab/GAME?language=L&code=C`. What is left out is as it was last time. Throws InputError. */
function projectOf({ path, query }: Route): Project {
  const last = preferences.value.lab;
  const lastLanguage = LAB_LANGUAGES.find((each) => each === last?.language) ?? LAB_LANGUAGES[0];
  const asked = query.get("language") ?? lastLanguage;
  const language = LAB_LANGUAGES.find((each) => each === asked);
  if (!language) throw new InputError(unknownNameMessage("language", asked, LAB_LANGUAGES));
  const game = path[1] ?? (last && isGameId(last.game) ? last.game : GAME_IDS[0]!);
  const source = query.get("code");
  return { game, language, visitor: source === null ? undefined : { source, origin: "a link" } };
}

export function LabPage({ route }: PageProps): JSX.Element {
  useTitle("Lab");
  const [project, setProject] = useState(() => projectOf(route));
  const { game, language } = project;
  const games = useLoaded(() => Promise.all(GAME_IDS.map((id) => loadGame(id))), []) ?? [];
  const opened = useLoaded(async () => {
    const loaded = await loadGameWithLook(game);
    return { ...loaded, project, starter: await makeStarterBot(loaded.game, language) };
  }, [project]);

  useLayoutEffect(() => {
    if (!opened) return;
    prefer({ lab: { game, language } });
    showLink(linkTo(["lab", game], { language }));
  }, [opened]);

  function onFiles([file]: readonly File[]): void {
    readBotFile(file!).then(
      (visitor) => setProject({ game, language: visitor.language, visitor }),
      reportFailure,
    );
  }

  return (
    <DropZone onFiles={onFiles}>
      <div class="page lab">
        <div class="row heading">
          <h1>Lab</h1>
          <Select
            label="Game"
            value={game}
            choices={games.map(({ id, title }) => [id, title])}
            onChange={(chosen) => setProject({ game: chosen, language })}
          />
          <Segments
            label="Language"
            value={language}
            choices={LAB_LANGUAGES.map((each) => [each, LANGUAGE_NAMES[each]])}
            onChange={(chosen) => setProject({ game, language: chosen })}
          />
        </div>
        {opened?.project === project ? (
          <Workbench {...opened} language={language} visitor={project.visitor} onFiles={onFiles} />
        ) : (
          <Loading />
        )}
      </div>
    </DropZone>
  );
}
