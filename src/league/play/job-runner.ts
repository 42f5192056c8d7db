import { Piscina } from "piscina";
import { messageOf } from "../../core/errors.ts";
import { packagePath } from "../../files/places.ts";
import type { Lane } from "../store/jobs.ts";
import { sweepWorkFolders } from "../upload/work-folder.ts";
import type { JobSource, PlayedGame } from "./assignment.ts";
import type { ProgressMessage, Task } from "./play-job.ts";

const IDLE_THREAD_MS = 60_000;

export interface RunnerOptions {
  /** How many jobs of ranked games run at once. A trial runs beside them. */
  readonly jobs: number;
  readonly isConfined: boolean;
}

/** Plays jobs on this machine, each in a thread, so that no game holds up a request. */
export class JobRunner {
  readonly capacity: Readonly<Record<Lane, number>>;
  readonly #source: JobSource;
  readonly #isConfined: boolean;
  readonly #pool: Piscina<Task, PlayedGame[]>;
  #isClosed = false;

  constructor(source: JobSource, { jobs, isConfined }: RunnerOptions) {
    sweepWorkFolders();
    this.capacity = { trials: Math.ceil(jobs / 2), games: jobs };
    this.#source = source;
    this.#isConfined = isConfined;
    this.#pool = new Piscina({
      filename: packagePath("dist/league/play/play-job.js"),
      minThreads: 0,
      maxThreads: this.capacity.trials + this.capacity.games,
      idleTimeout: IDLE_THREAD_MS,
      // An idle thread must still reap its processes.
      atomics: "disabled",
    });
    this.#pool.on("message", ({ job, gamesPlayed }: ProgressMessage) => {
      source.reportProgress(job, gamesPlayed);
    });
  }

  /** Plays a job and hands it in, or else reports why it could not. `signal` gives it up for now. */
  async run(job: number, signal?: AbortSignal): Promise<void> {
    const source = this.#source;
    try {
      const assignment = await source.assignment(job);
      if (!assignment) return;
      const code = "filename" in assignment.bot ? await source.code(job) : undefined;
      const task = { job, assignment, code, isConfined: this.#isConfined };
      await source.handIn(job, await this.#pool.run(task, { signal }));
    } catch (error) {
      if (this.#isClosed || signal?.aborted) return;
      await source.reportFailure(job, messageOf(error));
    }
  }

  /** Jobs under way are given up. They stay in the database, and are played again. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#pool.destroy();
    sweepWorkFolders({ includingOwn: true });
  }
}
