// The process in which a JavaScript or TypeScript bot runs. Messages use file descriptor 3.
import { Socket } from "node:net";
import { createInterface } from "node:readline";
import { ModuleServer } from "../../core/module-server.ts";
import type { BotMessage, HostMessage } from "../../core/protocol.ts";
import { loadGame } from "../../games/catalogue.ts";
import { compileModule } from "./compile.ts";
import { tracebackOf } from "./traceback.ts";

const SIDE_CHANNEL = 3;

const botPath = process.argv[2] ?? "";
const channel = new Socket({ fd: SIDE_CHANNEL, readable: true, writable: true });
let compiled: ReturnType<typeof compileModule> | undefined;

const server = new ModuleServer({
  evaluate: async () => (await (compiled ??= compileModule(botPath)))(),
  dialectOf: async (game) => (await loadGame(game)).dialect,
  tracebackOf,
});

function send(message: BotMessage): void {
  let line: string;
  try {
    line = JSON.stringify(message);
  } catch (error) {
    line = JSON.stringify({ type: "error", message: `its action is not JSON: ${String(error)}` });
  }
  channel.write(`${line}\n`);
}

process.on("uncaughtException", (error) => send(server.describe(error)));

for await (const line of createInterface({ input: channel })) {
  send(await server.reply(JSON.parse(line) as HostMessage));
}
// The bot may have left timers running.
process.exit();
