import { defineConfig } from "vitest/config";

// The slow tests, which use the built package and not the sources.
export default defineConfig({
  test: {
    include: ["scripts/**/*.test.ts"],
    testTimeout: 300_000,
    hookTimeout: 600_000,
    fileParallelism: false,
  },
});
