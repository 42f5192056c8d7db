import { makeReplayText, type Replay } from "../../core/replay.ts";
import { goTo, linkTo } from "../app/route.ts";
import { download } from "../ui/files.tsx";

let handedOver: readonly Replay[] = [];

/** Goes to the Watch page with one replay, or with two side by side. */
export function openInViewer(...replays: Replay[]): void {
  handedOver = replays;
  goTo(linkTo(["watch"]));
}

/** What `openInViewer` was last given, once. */
export function takeHandedOver(): readonly Replay[] {
  const replays = handedOver;
  handedOver = [];
  return replays;
}

export function downloadReplay(replay: Replay): void {
  download(`${replay.game}-${replay.seed}.replay.json`, makeReplayText(replay));
}
