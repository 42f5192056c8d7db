import { join as joinPath } from "node:path";
import { expect, test } from "vitest";
import { freeze } from "../../src/league/lifecycle.ts";
import {
  accessibilityFaults,
  downloadFrom,
  PHONE,
  press,
  textOf,
  useBrowser,
} from "../support/browser.ts";
import { scratchFolder } from "../support/cli.ts";
import { enter, openLeague, pythonBot } from "../support/league.ts";

const open = useBrowser();
const MARKUP = '<img src=x onerror="throw 1">';

async function signIn(page, token) {
  await page.getByLabel("Your token").fill(token);
  await press(page, "Sign in");
}

async function send(page, button, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, button)]);
  await chooser.setFiles(files);
}

test("an entrant signs in, learns why a bot is broken, and enters a folder and the lab's bot", async () => {
  const { url, join } = await openLeague({ games: 2 });
  const folder = scratchFolder({
    "broken.py": "print('so far so good')\n1 / 0",
    "mine/bot.py": "from helper import act",
    "mine/helper.py": pythonBot(),
  });
  const drafts = JSON.stringify({ version: 1, data: { "wumpus/python": pythonBot() } });
  const page = await open(url, {
    prepare: (fresh) =>
      fresh.addInitScript((text) => localStorage.setItem("gridcade:drafts", text), drafts),
  });
  const main = page.getByRole("main");
  const backToLeague = () => page.getByRole("link", { name: "cup" }).click();
  await page.getByRole("link", { name: "Leagues" }).click();
  await backToLeague();
  await signIn(page, "wrong");
  await textOf(page.getByRole("alert")).toContain("not the token of an entrant");
  await signIn(page, ` ${join("Ada").token} `);

  await send(page, "Send a file", joinPath(folder, "broken.py"));
  await textOf(main).toMatch(/ZeroDivisionError[^]*so far so good/);
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(String((await downloadFrom(page, "Download your code")).bytes)).toContain("1 / 0");

  await backToLeague();
  await send(page, "Send a folder", joinPath(folder, "mine"));
  await textOf(main).toMatch(/Entry 2[^]*over 2 games/);
  await backToLeague();
  await press(page, "Send the lab's bot.py");
  await textOf(page.getByRole("heading")).toContain("Entry 3");
  await page.reload();
  await backToLeague();
  await textOf(page.locator("tr[aria-current]")).toMatch(/1\s+Ada you/);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("a visitor on a phone follows the leaderboard live, and sees ranked games after the close", async () => {
  const { url, db, league, join } = await openLeague({ games: 2, references: ["greedy"] });
  const page = await open(`${url}#/leagues/cup`, PHONE);
  const main = page.getByRole("main");
  await textOf(main).toContain("No entrant has finished");
  await enter(join(MARKUP), pythonBot("print('private')"));
  await enter(join("Bo"), pythonBot());
  await textOf(page.getByRole("table")).toContain("too close to call with Bo");
  await textOf(page.getByRole("table")).toMatch(/greedy\s+built-in bot/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    PHONE.viewport.width,
  );

  await page.getByRole("table").getByRole("link", { name: MARKUP }).click();
  await textOf(main).toContain("when the league closes");
  expect(await main.innerText()).not.toContain("private");
  freeze(db, league);
  await press(page, "Watch ranked game 2");
  await textOf(page.getByRole("heading", { level: 1 })).toBe("Watch");
  await textOf(main).toContain(MARKUP);
});
