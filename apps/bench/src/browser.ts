// The built game in headless Chromium, which draws WebGL in software.
import { execSync } from "node:child_process";
import { chromium, type Page } from "@playwright/test";
import { DIST } from "./command.ts";

export const GAME = new URL("game/index.html", DIST);

export interface FrameCost {
  /** When it began, and how long its script ran (ms). */
  at: number;
  script: number;
  draws: number;
}

declare global {
  /** Resolves after the game has drawn this many more frames. */
  function nextFrames(count: number): Promise<FrameCost[]>;
}

/** Runs in the page, before the game. */
function watchFrames(steady: boolean): void {
  const request = requestAnimationFrame;
  const gl = WebGL2RenderingContext.prototype;
  let draws = 0;
  let told = 0;
  let onFrame: ((cost: FrameCost) => void) | undefined;
  for (const name of [
    "drawArrays",
    "drawElements",
    "drawArraysInstanced",
    "drawElementsInstanced",
  ] as const) {
    const draw = gl[name];
    gl[name] = function (this: WebGL2RenderingContext, ...args: unknown[]): void {
      draws++;
      if (!steady) Reflect.apply(draw, this, args);
    };
  }
  window.requestAnimationFrame = (callback: FrameRequestCallback): number =>
    request((at) => {
      const start = performance.now();
      draws = 0;
      callback(steady ? told : at);
      // Pixi has a ticker of its own, which draws nothing.
      if (draws === 0) return;
      told += 1000 / 60;
      onFrame?.({ at, script: performance.now() - start, draws });
    });
  window.nextFrames = (count: number): Promise<FrameCost[]> =>
    new Promise((resolve) => {
      const costs: FrameCost[] = [];
      onFrame = (cost): unknown => costs.push(cost) === count && resolve([...costs]);
    });
}

/**
 * Hands `use` a page of 1280 by 720. A `steady` one stands in for a machine with a graphics card: draw calls are
 * counted but not carried out, and the game is told that each frame took a 60th of a second.
 */
export async function withPage<Value>(steady: boolean, use: (page: Page) => Promise<Value>): Promise<Value> {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim(),
    args: ["--enable-unsafe-swiftshader", "--disable-quic"],
  });
  try {
    const page = await browser.newPage({
      viewport: { width: 1280, height: 720 },
      deviceScaleFactor: steady ? 0.1 : 1,
    });
    page.setDefaultTimeout(120_000);
    await page.addInitScript(watchFrames, steady);
    return await use(page);
  } finally {
    await browser.close();
  }
}

/**
 * The seconds from a step to the end of the next frame. A step presses the button with this text, or a key with
 * this code, or goes to a fragment. With `until`, the frame is the first after that element has appeared.
 */
export function timeStep(
  page: Page,
  step: { button?: string; key?: string; fragment?: string; until?: string },
): Promise<number> {
  return page.evaluate(async ({ button, key, fragment, until }) => {
    const start = performance.now();
    const buttons = [...document.querySelectorAll("button")];
    if (button) (buttons.find(({ textContent }) => textContent.includes(button)) as HTMLElement).click();
    if (key)
      for (const type of ["keydown", "keyup"])
        document.body.dispatchEvent(new KeyboardEvent(type, { code: key, bubbles: true }));
    if (fragment) location.hash = fragment;
    do await nextFrames(1);
    while (until && !document.querySelector(until));
    return (performance.now() - start) / 1000;
  }, step);
}
