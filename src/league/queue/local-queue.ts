import { messageOf } from "../../core/errors.ts";
import type { JobRunner } from "../play/job-runner.ts";
import type { Database } from "../store/database.ts";
import { dueJobs, LANES, type Lane } from "../store/jobs.ts";
import type { JobQueue } from "./queue.ts";

/** Plays jobs on this machine's cores. */
export class LocalQueue implements JobQueue {
  readonly #db: Database;
  readonly #runner: JobRunner;
  readonly #warn: (message: string) => void;
  readonly #running: Record<Lane, Map<number, Promise<void>>> = {
    trials: new Map(),
    games: new Map(),
  };
  #isClosed = false;

  constructor(db: Database, runner: JobRunner, warn: (message: string) => void) {
    this.#db = db;
    this.#runner = runner;
    this.#warn = warn;
  }

  dispatch(): void {
    if (this.#isClosed) return;
    for (const lane of LANES) {
      const running = this.#running[lane];
      const capacity = this.#runner.capacity[lane];
      if (running.size === capacity) continue;
      for (const { id } of dueJobs(this.#db, lane, capacity)) {
        if (running.size < capacity && !running.has(id)) running.set(id, this.#run(lane, id));
      }
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#runner.close();
    await Promise.all(LANES.flatMap((lane) => [...this.#running[lane].values()]));
  }

  async #run(lane: Lane, job: number): Promise<void> {
    try {
      await this.#runner.run(job).finally(() => this.#running[lane].delete(job));
      this.dispatch();
    } catch (error) {
      // Not even the failure could be stored, as on a full disk. The next round tries again.
      this.#warn(`job ${job} failed: ${messageOf(error)}`);
    }
  }
}
