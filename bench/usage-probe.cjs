// Preloaded into a measured process: as that ends, writes what it used to descriptor 3.
const { existsSync, readFileSync, writeSync } = require("node:fs");

const REPORT_DESCRIPTOR = 3;
const STATUS_FILE = "/proc/self/status";

/** On Linux, `maxRSS` starts at the parent's size, so the kernel's own count is used there. */
function peakKb() {
  if (!existsSync(STATUS_FILE)) return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(STATUS_FILE, "utf8"))?.[1]);
}

if (require("node:worker_threads").isMainThread) {
  process.on("exit", () => {
    const { user, system } = process.cpuUsage();
    const usage = { cpuMs: (user + system) / 1000, peakMb: peakKb() / 1024 };
    writeSync(REPORT_DESCRIPTOR, JSON.stringify(usage));
  });
}
