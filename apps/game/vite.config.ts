import { createHash } from "node:crypto";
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

/** Writes the strictest policy that the page runs under, for hosts that allow no `unsafe-inline`. */
const hashedPolicy: Plugin = {
  name: "hashed-policy",
  enforce: "post",
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const html = String((bundle["index.html"] as { source: string }).source);
      // The script comes first, and is passed over whole, so no tag in its text is taken for one of the page's.
      const inline = [...html.matchAll(/<(script|style)\b[^>]*>(.*?)<\/\1>/gs)];
      const hashes = (tag: string): string =>
        inline
          .filter(([, name]) => name === tag)
          .map(([, , text]) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`)
          .join(" ");
      const source = `default-src 'none'; script-src ${hashes("script")}; style-src ${hashes("style")}; worker-src blob:; img-src data:\n`;
      this.emitFile({ type: "asset", fileName: "content-security-policy.txt", source });
    },
  },
};

export default defineConfig({
  plugins: [withoutPixiExtras, viteSingleFile(), hashedPolicy],
  resolve: { conditions: ["hangtime-source", ...defaultClientConditions] },
  build: {
    target: ["chrome111", "firefox121", "safari16.4"],
    outDir: "../../dist/game",
    emptyOutDir: true,
    license: { fileName: "THIRD-PARTY-LICENSES.md" },
  },
});
