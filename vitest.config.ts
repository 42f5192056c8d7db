import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Generous, because end-to-end tests start real processes on machines that may be busy.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The default leaves a core idle, which on a small machine is half of it.
    maxWorkers: "100%",
    setupFiles: ["tests/support/setup.ts"],
    projects: [
      {
        extends: true,
        test: {
          name: "product",
          include: ["src/**/*.test.ts", "tests/**/*.test.ts"],
          exclude: ["tests/conformance/**", "tests/package/**"],
        },
      },
      { extends: true, test: { name: "conformance", include: ["tests/conformance/*.test.ts"] } },
      { extends: true, test: { name: "package", include: ["tests/package/*.test.ts"] } },
    ],
  },
});
