// The games in apps/example, copied out of the checkout, with no config, as a developer's own would be.
import { execSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { build, preview } from "vite";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { pinned, useProject } from "./project.ts";
import { install, run } from "./shell.ts";

const GAMES = ["scroller", "dunes", "duel"];
const { project, inProject, bin } = useProject("a tarball", "examples");

beforeAll(() => {
  install(project, ...pinned("typescript", "vitest", "vite", "three", "@types/three"));
  for (const name of ["src", ...GAMES.map((game) => `${game}.html`)])
    cpSync(`apps/example/${name}`, inProject(name), { recursive: true });
});

test.each(GAMES)("%s has at most 20 lines of glue, imports and comments aside", (game) => {
  const lines = readFileSync(inProject("src", game, "glue.ts"), "utf8").split("\n");
  expect(lines.filter((line) => !/^\s*(\/\/|import |$)/.test(line)).length).toBeLessThanOrEqual(20);
});

test("the examples type-check", () => {
  const options = "--strict --noEmit --target es2023 --module preserve --allowImportingTsExtensions";
  run(project, bin("tsc"), ...options.split(" "), ...GAMES.map((game) => `src/${game}/main.ts`));
});

test("the examples pass their own tests", () => {
  expect(run(project, bin("vitest"), "run")).toMatch(/Test Files +3 passed/);
});

test("each example's page loads, and its keys change the picture", async () => {
  const config = { root: project, configFile: false, logLevel: "error" };
  await build({
    ...config,
    build: { rolldownOptions: { input: GAMES.map((game) => inProject(`${game}.html`)) } },
  });
  const server = await preview({ ...config, preview: { port: 0 } });
  onTestFinished(() => server.close());
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim(),
    args: ["--enable-unsafe-swiftshader"],
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 480, height: 270 } });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  // Frames are stepped by hand, so the same keys give the same picture.
  await page.addInitScript(() => {
    globalThis.requestAnimationFrame = (draw) => Object.assign(globalThis, { draw });
  });

  async function pictureAfter(game, key) {
    await page.goto(`${server.resolvedUrls.local[0]}${game}.html`);
    await page.keyboard.down(key);
    const picture = await page.evaluate(() => {
      for (let now = 0; now <= 1500; now += 150) globalThis.draw(now);
      return document.querySelector("canvas").toDataURL();
    });
    await page.keyboard.up(key);
    return picture;
  }

  for (const [game, key] of [
    ["scroller", "ArrowRight"],
    ["dunes", "ArrowUp"],
    ["duel", "KeyS"],
  ]) {
    const pictures = new Set();
    for (const held of ["KeyX", "KeyY", key]) pictures.add(await pictureAfter(game, held));
    expect({ game, errors, pictures: pictures.size }).toEqual({ game, errors: [], pictures: 2 });
  }
});
