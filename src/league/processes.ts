import { codeOf } from "../files/system-error.ts";

export function isRunning(pid: number): boolean {
  try {
    // Signal 0 sends nothing.
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}
