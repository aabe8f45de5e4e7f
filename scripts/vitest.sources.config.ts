import { defineConfig } from "vitest/config";
import everyday from "../vitest.config.ts";

// Jobs on the sources that are too slow for `npm test`, or that write files.
export default defineConfig({
  ssr: everyday.ssr,
  test: { include: ["packages/*/src/**/*.test-{slow,renew}.ts"], testTimeout: 3_600_000 },
});
