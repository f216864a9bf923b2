import { availableParallelism } from "node:os";
import { cloudflareTest } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";

process.env["CLOUDFLARE_CF_FETCH_ENABLED"] = "false";

const patience = {
  testTimeout: 90_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 20_000, interval: 100 } },
};

export default defineConfig({
  test: {
    // A browser test spends much of its time waiting.
    maxWorkers: Math.min(availableParallelism() + 1, 6),
    globalSetup: "tests/support/build.ts",
    projects: [
      {
        test: {
          ...patience,
          name: "unit",
          isolate: false,
          include: ["tests/unit/**/*.test.{ts,tsx}"],
        },
      },
      {
        plugins: [
          cloudflareTest({
            main: "tests/worker/support/idle.ts",
            wrangler: { configPath: "wrangler.toml" },
          }),
        ],
        // wrangler.toml selects React's production build, which has no development JSX runtime.
        oxc: { jsx: { runtime: "automatic", development: false } },
        test: { ...patience, name: "worker", include: ["tests/worker/**/*.test.ts"] },
      },
      { test: { ...patience, name: "server", include: ["tests/server/**/*.test.ts"] } },
      { test: { ...patience, name: "browser", include: ["tests/browser/**/*.test.ts"] } },
      {
        test: {
          ...patience,
          name: "released",
          isolate: false,
          include: ["tests/released/**/*.test.ts"],
        },
      },
    ],
  },
});
