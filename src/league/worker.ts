import { setTimeout } from "node:timers/promises";
import { InputError, UnreachableError } from "../core/errors.ts";
import type { ApiConnection } from "../core/league/client.ts";
import type { Assignment, JobSource, PlayedGame } from "./play/assignment.ts";
import { JobRunner } from "./play/job-runner.ts";
import { checkQueueUrl, consumeJobs } from "./queue/redis.ts";
import { chooseConfinement, type MachineOptions } from "./service.ts";

const RETRY_MS = 1000;
const PROGRESS_GAP_MS = 500;

export interface WorkerOptions extends MachineOptions {
  readonly queue: string;
  readonly signal: AbortSignal;
}

/** Plays a server's jobs from Redis. The result stops it. Rejects with InputError. */
export async function startWorker(
  api: ApiConnection,
  options: WorkerOptions,
): Promise<() => Promise<void>> {
  checkQueueUrl(options.queue);
  const { isConfined, obstacle } = chooseConfinement(options);
  if (obstacle) throw new InputError(obstacle);
  const server = new RemoteServer(api, options);
  const installation = await server.installation();
  const runner = new JobRunner(server, { jobs: options.jobs, isConfined });
  const stopConsuming = consumeJobs(options.queue, installation, runner, options.warn);
  return async () => {
    await stopConsuming();
    await runner.close();
  };
}

/** The server over HTTP. While it is away a worker waits, and keeps the games that it has played. */
class RemoteServer implements JobSource {
  readonly #api: ApiConnection;
  readonly #options: WorkerOptions;
  readonly #progressSentAt = new Map<number, number>();
  #isAway = false;

  constructor(api: ApiConnection, options: WorkerOptions) {
    this.#api = api;
    this.#options = options;
  }

  async installation(): Promise<string> {
    const ask = (): Promise<{ installation: string }> => this.#api.json("worker");
    return (await this.#patiently(ask)).installation;
  }

  assignment(job: number): Promise<Assignment | null> {
    return this.#patiently(() => this.#api.json(`worker/jobs/${job}`));
  }

  code(job: number): Promise<Uint8Array<ArrayBuffer>> {
    return this.#patiently(() => this.#api.bytes(`worker/jobs/${job}/code`));
  }

  reportProgress(job: number, gamesPlayed: number): void {
    const now = performance.now();
    if (now - (this.#progressSentAt.get(job) ?? -Infinity) < PROGRESS_GAP_MS) return;
    this.#progressSentAt.set(job, now);
    this.#post(job, "progress", { gamesPlayed }).catch(() => {});
  }

  async handIn(job: number, games: readonly PlayedGame[]): Promise<void> {
    this.#progressSentAt.delete(job);
    await this.#patiently(() => this.#post(job, "results", { games }));
  }

  async reportFailure(job: number, reason: string): Promise<void> {
    this.#progressSentAt.delete(job);
    this.#options.warn(`job ${job} failed: ${reason}`);
    await this.#patiently(() => this.#post(job, "failure", { reason }));
  }

  #post(job: number, what: string, body: object): Promise<Response> {
    const request = { method: "POST", body: JSON.stringify(body) } as const;
    return this.#api.send(`worker/jobs/${job}/${what}`, request);
  }

  async #patiently<Result>(request: () => Promise<Result>): Promise<Result> {
    const { signal, warn } = this.#options;
    for (;;) {
      try {
        const result = await request();
        this.#isAway = false;
        return result;
      } catch (error) {
        if (!(error instanceof UnreachableError) || signal.aborted) throw error;
        if (!this.#isAway) warn(`${error.message}. Trying again.`);
        this.#isAway = true;
        await setTimeout(RETRY_MS);
      }
    }
  }
}
