import { defineConfig } from "vitest/config";
import slow from "../vitest.config.ts";

// These install a fresh copy of the project outside the checkout, and use it as a stranger would.
export default defineConfig({
  test: { ...slow.test, include: ["scripts/package/*.test.ts"], globalSetup: "scripts/package/clone.ts" },
});
