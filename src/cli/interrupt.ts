import { ExitCode } from "./output.ts";

/** Under `npm start`, `npx` or `timeout`, one Ctrl-C comes twice: directly, and passed on. */
const ECHO_MS = 1000;

/** Lets a command finish in good order on the first Ctrl-C. A later one ends it at once. */
export function listenForInterrupt(): AbortSignal {
  const interruption = new AbortController();
  let interruptedAt: number | undefined;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => {
      interruptedAt ??= performance.now();
      if (performance.now() - interruptedAt > ECHO_MS) process.exit(ExitCode.interrupted);
      process.exitCode = ExitCode.interrupted;
      interruption.abort();
    });
  }
  return interruption.signal;
}
