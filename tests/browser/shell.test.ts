import { expect, test } from "vitest";
import { accessibilityFaults, press, textOf, useBrowser } from "../support/browser.ts";

const open = useBrowser();

test("the home page names the five games, and the chosen theme survives a reload", async () => {
  const page = await open("", { colorScheme: "light" });
  await textOf(page.locator("main h2")).toMatch(/Snake\n.*Wumpus\nContest.*\nClassic.*\nBasic/);
  expect(await accessibilityFaults(page)).toEqual([]);
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await press(page, "Use the dark theme");
  await page.reload();
  await page.getByRole("button", { name: "Use the light theme" }).waitFor();
  expect(await background()).not.toBe(light);
});
