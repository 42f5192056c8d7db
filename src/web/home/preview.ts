import { LiveTurn, type Bot } from "../../core/bot.ts";
import { loadBot } from "../../core/built-in-bots.ts";
import { botSeedFor, drawSeed } from "../../core/random.ts";
import type { Title } from "../app/looks.ts";
import { positionOf, type Position } from "../draw/board.tsx";
import { FrameClock, prefersStillness } from "../ui/motion.ts";
import { Watched } from "../ui/watched.ts";

/** Five boards at their usual pace would be restless. */
const SLOWDOWN = 2;
const END_SHOWN_MS = 2500;
/** The first match opens this far in, where there is more to see. */
const HEAD_START_MS = 4000;

/** `greedy` playing one match after another. It is quick enough to think on the page's own thread. */
export class Preview extends Watched {
  readonly title: Title;
  position: Position;
  readonly #createBot: (seed: number) => Bot;
  readonly #turnMs: number;
  #playing: { readonly bot: Bot; readonly turn: LiveTurn<unknown> };
  #waitedMs = 0;

  static async start(title: Title, signal: AbortSignal): Promise<Preview> {
    const preview = new Preview(title, await loadBot(title.game, "greedy"));
    const clock = new FrameClock((elapsedMs) => preview.#passTime(elapsedMs));
    if (!prefersStillness() && !signal.aborted) clock.start();
    signal.addEventListener("abort", () => clock.stop());
    return preview;
  }

  private constructor(title: Title, createBot: (seed: number) => Bot) {
    super();
    this.title = title;
    this.#createBot = createBot;
    this.#turnMs = title.game.turnMs(title.game.parseOptions({}));
    [this.position, this.#playing] = this.#newMatch();
    const { match } = this.position;
    for (let ms = 0; ms < HEAD_START_MS && match.outcome === null; ms += this.#turnMs)
      this.#playTurn();
    this.position = positionOf(match);
  }

  #newMatch(): [Position, { bot: Bot; turn: LiveTurn<unknown> }] {
    const seed = drawSeed();
    const match = this.title.game.start({}, seed);
    return [
      positionOf(match),
      { bot: this.#createBot(botSeedFor(seed)), turn: new LiveTurn(match) },
    ];
  }

  #playTurn(): void {
    const { match } = this.position;
    const { bot, turn } = this.#playing;
    match.step(bot.act(match.observe(), turn));
    turn.number++;
  }

  #passTime(elapsedMs: number): void {
    const isOver = this.position.match.outcome !== null;
    this.#waitedMs += elapsedMs;
    if (this.#waitedMs < (isOver ? END_SHOWN_MS : this.#turnMs * SLOWDOWN)) return;
    this.#waitedMs = 0;
    if (isOver) [this.position, this.#playing] = this.#newMatch();
    else this.#playTurn();
    this.position = positionOf(this.position.match);
    this.changed();
  }
}
