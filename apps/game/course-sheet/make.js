// Draws docs/images/MODE-courses.jpg. From the project's root: node apps/game/course-sheet/make.js MODE
import { execSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { build, defaultClientConditions } from "vite";

const DESKTOP = { width: 1280, height: 720 };
const PHONE = { width: 360, height: 740 };
/** Each sheet's width, and its blocks of rows: the window that they are drawn in, and how many go to a row. */
// biome-ignore format: a line for each mode
const SHEETS = {
  bmx: { width: 1200, blocks: [[DESKTOP, 3]] },
  rover: { width: 1600, blocks: [[DESKTOP, 4], [PHONE, 8]] },
  hover: { width: 1500, blocks: [[DESKTOP, 3]] },
};

const mode = process.argv[2];
if (!Object.hasOwn(SHEETS, mode)) throw new Error(`Name a mode: ${Object.keys(SHEETS).join(", ")}.`);
const [{ output }] = await build({
  logLevel: "error",
  resolve: { conditions: ["hangtime-source", ...defaultClientConditions] },
  build: { write: false, lib: { entry: "apps/game/course-sheet/page.js", formats: ["iife"], name: "sheet" } },
});
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim(),
  args: ["--enable-unsafe-swiftshader"],
});
const page = await browser.newPage();
await page.addScriptTag({ content: output[0].code });
const { width, blocks } = SHEETS[mode];
let url;
for (const [viewport, columns] of blocks) {
  await page.setViewportSize(viewport);
  url = await page.evaluate((args) => window.drawRows(...args), [mode, { columns, width }]);
}
writeFileSync(`docs/images/${mode}-courses.jpg`, Buffer.from(url.split(",")[1], "base64"));
await browser.close();
