import "./viewer.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { withCommas } from "../../core/text.ts";
import type { Position } from "../draw/board.tsx";
import { Cabinet } from "../draw/cabinet.tsx";
import { useKeys } from "../play/keys.tsx";
import { SpeedSelect } from "../play/speed.tsx";
import { IconButton } from "../ui/button.tsx";
import { usePauseWhenHidden, useWatched } from "../ui/hooks.ts";
import { Icon } from "../ui/icon.tsx";
import { prefersStillness } from "../ui/motion.ts";
import { Complaint } from "../ui/problem.tsx";
import { Projector, type Reel } from "./projector.ts";
import { downloadReplay } from "./replays.ts";
import { ScoreChart, SeriesMark } from "./score-chart.tsx";
import { Sight } from "./sight.tsx";

/** Starts playing by itself, unless the person prefers stillness. */
export function useProjector(reels: readonly Reel[]): Projector {
  const projector = useMemo(() => new Projector(reels), [reels]);
  useLayoutEffect(() => {
    if (!prefersStillness()) projector.play();
    return () => projector.pause();
  }, [projector]);
  usePauseWhenHidden(projector);
  return useWatched(projector);
}

interface ViewerProps {
  readonly reels: readonly Reel[];
  readonly onClose?: (reel: Reel) => void;
}

/** One replay, or two side by side. */
export function Viewer({ reels, onClose }: ViewerProps): JSX.Element {
  const projector = useProjector(reels);
  const { positions, turn } = projector;
  return (
    <div class="viewer">
      <div class="stack">
        <div class="reels">
          {reels.map((reel, index) => (
            <ReelView key={index} {...{ reel, index, onClose }} position={positions[index]!} />
          ))}
        </div>
        <Transport projector={projector} />
      </div>
      <div class="stack">
        <ScoreChart reels={reels} turn={turn} />
        {reels.map((reel, index) => (
          <Sight key={index} reel={reel} position={positions[index]!} turn={turn} />
        ))}
      </div>
    </div>
  );
}

interface ReelViewProps extends Pick<ViewerProps, "onClose"> {
  readonly reel: Reel;
  readonly index: number;
  readonly position: Position;
}

function ReelView({ reel, index, position, onClose }: ReelViewProps): JSX.Element {
  const { replay, verdict } = reel.timeline;
  const { fault, hints } = replay.notes;
  const facts = [reel.game.title, `seed ${replay.seed}`, replay.result.outcome.replace("-", " ")];
  if (fault) facts.push(`fault: ${fault}`);
  if (hints) facts.push("with hints");
  return (
    <section class="stack reel" aria-label={`Replay ${index + 1}`}>
      <header>
        <div class="grow">
          <h2>
            <SeriesMark index={index} />
            <bdi>{reel.name}</bdi>
            {verdict.verified && (
              <span class="badge good" title="Playing it again gives the result that it claims">
                <Icon name="check" /> Verified
              </span>
            )}
          </h2>
          <p class="muted small">{facts.join(" · ")}</p>
        </div>
        <IconButton
          icon="download"
          kind="quiet"
          label="Download replay"
          onClick={() => downloadReplay(replay)}
        />
        {onClose && (
          <IconButton
            icon="close"
            kind="quiet"
            label="Close replay"
            onClick={() => onClose(reel)}
          />
        )}
      </header>
      {!verdict.verified && (
        <Complaint>{`This replay does not verify: ${verdict.reason}`}</Complaint>
      )}
      <Cabinet look={reel.look} position={position} />
    </section>
  );
}

export function Transport({ projector }: { readonly projector: Projector }): JSX.Element {
  const { turn, turns, isPlaying } = projector;
  const toggle = (): void => (projector.isPlaying ? projector.pause() : projector.play());
  const step = (by: number) => (): void => projector.seek(projector.turn + by);
  const commands = new Map([
    ["Space", toggle],
    ["ArrowLeft", step(-1)],
    ["ArrowRight", step(1)],
    ["Home", step(-turns)],
    ["End", step(turns)],
  ]);
  useKeys({
    down(key) {
      commands.get(key)?.();
      return commands.has(key);
    },
    up() {},
  });
  return (
    <div class="card transport">
      <div class="row">
        <IconButton icon="first" kind="quiet" label="To the start" onClick={step(-turns)} />
        <IconButton icon="previous" kind="quiet" label="Step back" onClick={step(-1)} />
        <IconButton
          icon={isPlaying ? "pause" : "play"}
          kind="primary"
          label={isPlaying ? "Pause" : "Play"}
          onClick={toggle}
        />
        <IconButton icon="next" kind="quiet" label="Step forward" onClick={step(1)} />
        <IconButton icon="last" kind="quiet" label="To the end" onClick={step(turns)} />
      </div>
      <SpeedSelect speed={projector.speed} onChange={(speed) => projector.setSpeed(speed)} />
      <div class="scrubber">
        <input
          type="range"
          aria-label="Turn"
          min={0}
          max={turns}
          value={turn}
          onInput={({ currentTarget }) => projector.seek(currentTarget.valueAsNumber)}
        />
        <span class="small turn" style={{ minWidth: `${withCommas(turns).length * 2 + 2}ch` }}>
          {withCommas(turn)} <span class="muted">/ {withCommas(turns)}</span>
        </span>
      </div>
    </div>
  );
}
