import type { Command } from "commander";
import { runWorker } from "../../league/worker.ts";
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

function work(flags: WorkerFlags): Promise<void> {
  const onReady = (): void =>
    note("Waiting for games. Ctrl-C stops this worker, and its games go to another.");
  return runWorker(connect(flags), { ...flags, signal: listenForInterrupt(), warn, onReady });
}
