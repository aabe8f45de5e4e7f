import { expect } from "@playwright/test";
import { GAME_URL, openGame, test } from "./game.ts";

/** Draws a frame and reads it back before the browser clears it. */
const picture = ({ page }) =>
  page.evaluate(() => {
    window.runFrames([0]);
    return document.querySelector("canvas").toDataURL();
  });

test("losing the WebGL context twice pauses, and then the same picture comes back", async ({ game }) => {
  await game.choose("Spokes");
  await game.page.keyboard.down("KeyD");
  for (let loss = 0; loss < 2; loss++) {
    await game.ticks(30);
    const before = await picture(game);
    await game.page.evaluate(async () => {
      const canvas = document.querySelector("canvas");
      const context = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
      const next = (name) =>
        new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve), { once: true }));
      context.loseContext();
      await next("webglcontextlost");
      window.runFrames([16]);
      context.restoreContext();
      await next("webglcontextrestored");
    });
    expect(before.length).toBeGreaterThan(20_000);
    expect((await picture(game)) === before).toBe(true);
    await game.choose("Resume");
  }
});

test("with WebGL off there is a readable message", async ({ page }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.goto(GAME_URL);
  await expect(page.getByRole("alert")).toContainText("WebGL");
});

for (const ratio of [1.25, 3]) {
  test.describe(`at a pixel ratio of ${ratio}`, () => {
    test.use({ deviceScaleFactor: ratio, viewport: { width: 480, height: 320 } });

    test("the picture stays sharp through a resize while paused, and buttons are where they are drawn", async ({
      game,
    }) => {
      const { page } = game;
      await game.choose("Spokes");
      await page.keyboard.press("Escape");
      await page.setViewportSize({ width: 360, height: 480 });
      await game.frames(16);
      const size = await page
        .locator("canvas")
        .evaluate((canvas) => [canvas.width, canvas.height, canvas.clientWidth]);
      expect(size).toEqual([360 * ratio, 480 * ratio, 360]);
      const { x, y, width, height } = await page.getByRole("button", { name: "Resume" }).boundingBox();
      await page.mouse.click(x + width / 2, y + height / 2);
      await expect(page.getByRole("dialog")).toHaveCount(0);
    });
  });
}

test("play goes on while sound is interrupted, and a tap brings it back", async ({ page }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
    };
  });
  const game = await openGame(page);
  await page.keyboard.press("Enter");
  await page.keyboard.down("KeyD");
  await page.evaluate(() => window.audio.suspend());
  await game.ticks(12);
  expect(await game.clock()).toBe("0:00.100");
  await page.mouse.click(300, 200);
  await expect.poll(() => page.evaluate(() => window.audio.state)).toBe("running");
});
