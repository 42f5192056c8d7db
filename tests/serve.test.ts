import { expect, test } from "vitest";
import { gridcade } from "./support/cli.ts";
import { startServer } from "./support/league.ts";

test("serve prints a loopback address, serves the app and nothing else, and stops on Ctrl-C", async () => {
  const { url, child, ended } = await startServer();
  const page = await fetch(url);
  expect(page.headers.get("content-security-policy")).toContain("default-src 'self'");
  expect(page.headers.get("cache-control")).toBe("no-cache");
  const [script] = /assets\/[^"]+\.js/.exec(await page.text());
  const { headers } = await fetch(url + script);
  expect(headers.get("content-type")).toContain("javascript");
  expect(headers.get("cache-control")).toContain("immutable");
  for (const path of ["nothing", "..%2fcli/main.js", "assets/..%5c..%5ccli/main.js", "%"]) {
    expect((await fetch(url + path)).status).toBe(404);
  }
  child.kill("SIGINT");
  expect((await ended).stderr).not.toContain("Error");
});

test("a port that is taken, or is no port, is refused in one line", async () => {
  const { port } = new URL((await startServer()).url);
  expect(await gridcade(["serve", "--port", port])).toMatchObject({
    code: 2,
    stderr: `error: cannot listen on 127.0.0.1:${port}: the port is in use\n`,
  });
  expect(await gridcade(["serve", "--port", "70000"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--port must be a whole number from 0 to 65,535"),
  });
});
