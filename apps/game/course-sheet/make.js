// Draws docs/images/bmx-courses.jpg. From the project's root: node apps/game/course-sheet/make.js
import { execSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { build, defaultClientConditions } from "vite";

const [{ output }] = await build({
  logLevel: "error",
  resolve: { conditions: ["hangtime-source", ...defaultClientConditions] },
  build: { write: false, lib: { entry: "apps/game/course-sheet/page.js", formats: ["iife"], name: "sheet" } },
});
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim(),
  args: ["--enable-unsafe-swiftshader"],
});
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
await page.addScriptTag({ content: output[0].code });
const url = await page.evaluate(() => window.drawSheet({ columns: 3, tileWidth: 400 }));
writeFileSync("docs/images/bmx-courses.jpg", Buffer.from(url.split(",")[1], "base64"));
await browser.close();
