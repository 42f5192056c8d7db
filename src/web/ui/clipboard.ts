import { announce } from "./notices.tsx";

/** Copies the whole address of one of the app's links. */
export async function copyLink(link: string, goodNews: string): Promise<void> {
  const { href } = new URL(link, location.href);
  try {
    await navigator.clipboard.writeText(href);
    announce(goodNews);
  } catch {
    // A page has no clipboard over plain HTTP, as on many school networks.
    prompt("Copy this link:", href);
  }
}
