import { createHash } from "node:crypto";
import { defaultClientConditions, defineConfig, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

/** One file would carry Pixi's events, filters, sprites, masks, video and uniform buffers, which the game never uses. */
const UNUSED_PARTS =
  /\/(browserExt|webworkerExt|SpritePipe|BatchableSprite|(Alpha|Stencil|Color)Mask|(Alpha|Stencil)MaskPipe|VideoSource|ParticleBuffer|GlGraphicsAdaptor|(GlUbo|GpuUbo|GlStencil|Extract|GenerateTexture|Hello|TextureGC|RenderableGC)System)\.mjs$/;

const withoutPixiExtras: Plugin = {
  name: "without-pixi-extras",
  load: {
    filter: { id: /pixi\.js\/lib\// },
    handler(id) {
      const name = UNUSED_PARTS.exec(id)?.[1];
      if (name) return `export class ${name} { static extension = { type: [] }; }`;
      return id.endsWith("spritesheet/init.mjs") ? "" : undefined;
    },
  },
};

/** The worker runs the page's own script, since a script of its own would be a second copy of the library to download. */
const sharedWorkerScript: Plugin = {
  name: "shared-worker-script",
  apply: "build",
  enforce: "pre",
  load: {
    filter: { id: /\?worker&inline$/ },
    handler: (id) => `
      import ${JSON.stringify(id.split("?")[0])};
      let url;
      export default function () {
        // A host may add scripts of its own, but only this one holds these words.
        const own = [...document.scripts].find(({ text }) => text.includes("the script of Hangtime"));
        const parts = ['(() => { "use strict";', own.text, "\\n})()"];
        url ??= URL.createObjectURL(new Blob(parts, { type: "text/javascript" }));
        return new Worker(url);
      }`,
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
  plugins: [withoutPixiExtras, sharedWorkerScript, viteSingleFile(), hashedPolicy],
  resolve: { conditions: ["hangtime-source", ...defaultClientConditions] },
  build: {
    target: ["chrome111", "firefox121", "safari16.4"],
    outDir: "../../dist/game",
    emptyOutDir: true,
    modulePreload: false,
    license: { fileName: "THIRD-PARTY-LICENSES.md" },
  },
});
