import { isRunning } from "../processes.ts";
import type { Database } from "./database.ts";

/** Tells this database's queues from those of another server on the same Redis. */
export function installationId(db: Database): string {
  return db.first<{ id: string }>("SELECT id FROM installation")!.id;
}

export function recordServer(db: Database): void {
  db.run("UPDATE installation SET server_pid = :pid", { pid: process.pid });
}

export function isServerRunning(db: Database): boolean {
  const { pid } = db.first<{ pid: number | null }>("SELECT server_pid AS pid FROM installation")!;
  return pid !== null && isRunning(pid);
}
