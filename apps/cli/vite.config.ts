import { defaultServerConditions, defineConfig } from "vite";
import manifest from "../../package.json" with { type: "json" };

// One file starts faster than the packages' many modules. Dependencies stay outside it.
export default defineConfig({
  ssr: {
    resolve: { conditions: ["hangtime-source", ...defaultServerConditions] },
    external: Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }),
  },
  build: { ssr: "src/hangtime.ts", outDir: "../../dist/cli", emptyOutDir: true, target: "node20" },
});
