import { once } from "node:events";
import type { Command } from "commander";
import { startWorker } from "../../league/worker.ts";
import { listenForInterrupt } from "../interrupt.ts";
import { note, warn } from "../output.ts";
import { addMachineFlags, addServerFlags, connect, queueFlag } from "./flags.ts";
import type { MachineFlags, ServerFlags } from "./flags.ts";

interface WorkerFlags extends MachineFlags, ServerFlags {
  readonly queue: string;
}

export function define(command: Command): void {
  command
    .description("Plays league games for a `gridcade serve --queue`, with which it shares no disk.")
    .addOption(queueFlag("the server's Redis, as this machine reaches it").makeOptionMandatory());
  addServerFlags(command, "from `gridcade league add-worker` on the server");
  addMachineFlags(command);
  command.action(work);
}

async function work(flags: WorkerFlags): Promise<void> {
  const signal = listenForInterrupt();
  const interrupted = once(signal, "abort");
  const stop = await startWorker(connect(flags), { ...flags, signal, warn });
  note("Waiting for games. Ctrl-C stops this worker, and its games go to another.");
  await interrupted;
  await stop();
}
