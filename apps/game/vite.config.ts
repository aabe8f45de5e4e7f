import { defaultClientConditions, defineConfig, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

/** The stage never loads Pixi's events, accessibility, filters or sprite sheets, but one file would carry them. */
const withoutPixiExtras: Plugin = {
  name: "without-pixi-extras",
  load: {
    filter: { id: /pixi\.js\/lib\/.*(browserAll|webworkerAll|spritesheet\/init)\.mjs$/ },
    handler: () => "",
  },
};

export default defineConfig({
  plugins: [withoutPixiExtras, viteSingleFile()],
  resolve: { conditions: ["hangtime-source", ...defaultClientConditions] },
  build: { outDir: "../../dist/game", emptyOutDir: true, license: { fileName: "THIRD-PARTY-LICENSES.md" } },
});
