import { expect, onTestFinished, test, vi } from "vitest";
import { listenForInterrupt } from "./interrupt.ts";

test("a signal that a launcher passes on is not a second Ctrl-C", () => {
  const on = vi.spyOn(process, "on").mockReturnThis();
  const exit = vi.spyOn(process, "exit").mockImplementation(vi.fn());
  const now = vi.spyOn(performance, "now");
  onTestFinished(() => {
    vi.restoreAllMocks();
    process.exitCode = undefined;
  });
  const signal = listenForInterrupt();
  const interruptAt = (ms) => {
    now.mockReturnValue(ms);
    on.mock.calls[0][1]();
  };

  interruptAt(5000);
  interruptAt(5020);
  expect(signal.aborted).toBe(true);
  expect(exit).not.toHaveBeenCalled();
  interruptAt(7000);
  expect(exit).toHaveBeenCalledWith(130);
});
