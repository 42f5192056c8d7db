/**
 * Gets the database's jobs played. A queue remembers nothing that matters: it is told again and
 * again to look at the database, so whatever it or a worker loses is simply handed out anew.
 */
export interface JobQueue {
  /** Hands out the jobs that are due. */
  dispatch(): void;
  close(): Promise<void>;
}
