import { ExitCode } from "./output.ts";

/** Lets a command finish in good order on the first Ctrl-C. A second one ends it at once. */
export function listenForInterrupt(): AbortSignal {
  const interruption = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => {
      if (interruption.signal.aborted) process.exit(ExitCode.interrupted);
      process.exitCode = ExitCode.interrupted;
      interruption.abort();
    });
  }
  return interruption.signal;
}
