import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { findBot } from "../../core/built-in-bots.ts";
import { messageOf } from "../../core/errors.ts";
import { loadGameWithLook, type Look } from "../app/looks.ts";
import { linkTo, showLink, type PageProps } from "../app/route.ts";
import { workerPlayer } from "../bots/worker-player.ts";
import { DropZone } from "../ui/files.tsx";
import {
  useLoaded,
  usePauseWhenHidden,
  useTitle,
  useWatched,
  useWindowEvent,
} from "../ui/hooks.ts";
import { warn } from "../ui/notices.tsx";
import { Loading } from "../ui/problem.tsx";
import { asSentence } from "../ui/words.ts";
import { BotRun } from "./bot-run.ts";
import { readOptionFile } from "./option-file.ts";
import { PersonRun } from "./person-run.ts";
import { PlayScreen, type PlayProps } from "./play-screen.tsx";
import { linkOf, parseSetup, withoutSeed, type Setup } from "./setup.ts";

/** `#/play/GAME?seed=N&mode=M&bot=B`, and the game's options by their names. */
export function PlayPage({ route }: PageProps): JSX.Element {
  const opened = useLoaded(async () => {
    const { game, look } = await loadGameWithLook(route.path[1] ?? "");
    const { bot, ...choices } = Object.fromEntries(route.query);
    if (bot !== undefined) findBot(game, bot);
    const Screen = (await look.loadPlayScreen?.()) ?? PlayScreen;
    return { look, Screen, setup: parseSetup(game, choices), bot };
  }, [route]);
  return opened ? <Table {...opened} /> : <Loading />;
}

interface TableProps {
  readonly look: Look;
  readonly Screen: ComponentType<PlayProps>;
  readonly setup: Setup;
  readonly bot: string | undefined;
}

function startBot(setup: Setup, name: string, speed?: number): BotRun {
  const player = workerPlayer(setup.game, { kind: "built-in", game: setup.game.id, name });
  return new BotRun(name, player, setup, speed);
}

/** Holds the person's game, and the bot's on the same seed, for which the person's waits. */
function Table({ look, Screen, ...first }: TableProps): JSX.Element {
  const [{ setup, person }, setGame] = useState(() => ({
    setup: first.setup,
    person: new PersonRun(first.setup),
  }));
  const [bot, setBot] = useState(() =>
    first.bot === undefined ? undefined : startBot(setup, first.bot),
  );
  const run = useWatched(bot ?? person);
  useTitle(setup.game.title);

  useLayoutEffect(
    () => showLink(linkOf(setup, bot?.name) ?? linkTo(["play", setup.game.id])),
    [setup, bot],
  );
  useLayoutEffect(() => () => person.pause(), [person, bot]);
  useLayoutEffect(() => () => bot?.stop(), [bot]);
  usePauseWhenHidden(run);
  // A person's keys cannot reach a window that has lost the focus. A bot needs none.
  useWindowEvent("blur", () => person.pause());

  function onSetup(next: Setup): void {
    setGame({ setup: next, person: new PersonRun(next) });
    if (bot) setBot(startBot(next, bot.name, bot.speed));
  }

  function onBot(name?: string): void {
    setBot(name === undefined ? undefined : startBot(setup, name, bot?.speed));
  }

  async function playOn(files: readonly File[]): Promise<void> {
    const chosen = await readOptionFile(setup.game, files);
    onSetup(parseSetup(setup.game, { ...withoutSeed(setup.choices), ...chosen }));
  }

  function refuseFile(error: unknown): void {
    const advice = look.tool ? ` Try the ${look.tool.label.toLowerCase()}.` : "";
    warn(asSentence(messageOf(error)) + advice);
  }

  return (
    <DropZone onFiles={(files) => void playOn(files).catch(refuseFile)}>
      <Screen {...{ look, setup, person, bot, run, onSetup, onBot }} />
    </DropZone>
  );
}
