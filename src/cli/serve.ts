import { once } from "node:events";
import type { Command } from "commander";
import type { Hono } from "hono";
import { codeOf } from "../files/system-error.ts";
import { createApp, listen, type Listener } from "../league/server.ts";
import { wholeNumberFlag } from "./flag-values.ts";
import { listenForInterrupt } from "./interrupt.ts";
import { note, print } from "./output.ts";

/** "GRID" on a telephone's keys. */
const USUAL_PORT = 4743;
const ANY_PORT = 0;
const LAST_PORT = 65_535;

interface ServeFlags {
  readonly port?: number;
}

export function define(command: Command): void {
  command
    .description("Serves the browser app on this machine, and prints its address.")
    .option(
      "--port <n>",
      `the port; ${ANY_PORT} for any free one (default: ${USUAL_PORT} if it is free)`,
      wholeNumberFlag("--port", ANY_PORT, LAST_PORT),
    )
    .action(serve);
}

async function serve({ port }: ServeFlags): Promise<void> {
  const interrupted = once(listenForInterrupt(), "abort");
  const app = createApp();
  const listener = await (port === undefined ? listenWhereFree(app) : listen(app, port));
  print(listener.url);
  note("Open that address in a browser. Ctrl-C stops the server.");
  await interrupted;
  await listener.close();
}

async function listenWhereFree(app: Hono): Promise<Listener> {
  try {
    return await listen(app, USUAL_PORT);
  } catch (error) {
    if (codeOf((error as Error).cause) !== "EADDRINUSE") throw error;
    note(`Port ${USUAL_PORT} is in use. A browser keeps scores and drafts apart for each port.`);
    return listen(app, ANY_PORT);
  }
}
