import { defaultServerConditions } from "vite";
import { defineConfig } from "vitest/config";
import { projects } from "./vitest.workspace.ts";

export default defineConfig({
  ssr: { resolve: { conditions: ["hangtime-source", ...defaultServerConditions] } },
  // No test shares state through a module, so workers can keep theirs loaded.
  test: { projects, isolate: false, testTimeout: 60_000, maxWorkers: "100%" },
});
