import type { ComponentType } from "preact";
import type { PageProps } from "./route.ts";

export interface Page {
  /** The first part of its route. */
  readonly path: string;
  /** Its entry in the navigation, if it has one. */
  readonly label?: string;
  /** The page whose entry is marked while this one is open. */
  readonly under?: string;
  /** A feature that `server.json` must list for the entry to show, such as "leagues". */
  readonly needs?: string;
  load(): Promise<ComponentType<PageProps>>;
}

/** Each page is loaded only when it is opened. */
export const PAGES: readonly Page[] = [
  { path: "", label: "Play", load: async () => (await import("../home/home.tsx")).HomePage },
  { path: "play", under: "", load: async () => (await import("../play/play-page.tsx")).PlayPage },
  { path: "tools", under: "", load: async () => (await import("./tool-page.tsx")).ToolPage },
  {
    path: "watch",
    label: "Watch",
    load: async () => (await import("../watch/watch-page.tsx")).WatchPage,
  },
  { path: "lab", label: "Lab", load: async () => (await import("../lab/lab-page.tsx")).LabPage },
  {
    path: "leagues",
    label: "Leagues",
    needs: "leagues",
    load: async () => (await import("../league/leagues-page.tsx")).LeaguesPage,
  },
];

/** A static host serves an empty list, and `gridcade serve` its own. */
export async function fetchServerFeatures(): Promise<readonly unknown[]> {
  const response = await fetch("server.json");
  const { features } = (await response.json()) as { features?: unknown };
  return Array.isArray(features) ? features : [];
}
