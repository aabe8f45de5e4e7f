import { defaultServerConditions, defineConfig } from "vite";
import manifest from "../../package.json" with { type: "json" };

// One file starts faster than the packages' many modules. Dependencies stay outside it.
export default defineConfig({
  ssr: {
    resolve: { conditions: ["hangtime-source", ...defaultServerConditions] },
    external: Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }),
  },
  build: {
    ssr: "src/hangtime.ts",
    outDir: "../../dist/cli",
    emptyOutDir: true,
    target: "node20",
    // The engine folds a const into the code that reads it, and cannot fold a var.
    rolldownOptions: { output: { topLevelVar: false } },
  },
});
