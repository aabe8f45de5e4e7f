import { defaultClientConditions, defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

export default defineConfig({
  plugins: [viteSingleFile()],
  resolve: { conditions: ["hangtime-source", ...defaultClientConditions] },
  build: { outDir: "../../dist/game", emptyOutDir: true, license: { fileName: "THIRD-PARTY-LICENSES.md" } },
});
