// The viewer's cameras, and the levels of quality.
import { expect } from "@playwright/test";
import { bmx, hover, recordReplay, rover, toCommand, writeLink } from "hangtime/modes";
import { PAD } from "../src/input/scheme.ts";
import { PLAYER } from "../src/render/colour.ts";
import { GAME_URL, openGame, test } from "./game.ts";
import { pixelsOf } from "./pixels.ts";

test.use({ viewport: { width: 480, height: 320 }, hasTouch: true });

/** Opens the viewer, paused, a few seconds into a ride at full throttle. */
function watch(page, mode) {
  const commands = Array(600).fill(toCommand({ throttle: 1 }));
  const replay = recordReplay({ mode, setup: { course: mode.courses[0].course }, commands });
  return openGame(page, writeLink(replay, { base: GAME_URL, tick: 240 }));
}

const picture = ({ page }) =>
  page.evaluate(() => {
    window.runFrames([0]);
    return document.querySelector("canvas").toDataURL();
  });
const cameraButton = (page) => page.getByRole("button", { name: /^Camera/ });
const orange = async (game) => (await pixelsOf(game, [PLAYER]))[0];

for (const mode of [rover, hover]) {
  test(`${mode.id}: each camera shows the vehicle in its own way, by key, pad or button`, async ({
    page,
  }) => {
    const game = await watch(page, mode);
    const pictures = [await picture(game)];
    for (const [name, change] of [
      ["Trackside", () => page.keyboard.press("KeyC")],
      ["Free", () => game.tap(PAD.north)],
      ["Chase", () => cameraButton(page).tap()],
    ]) {
      await change();
      pictures.push(await picture(game));
      await expect(cameraButton(page)).toHaveAccessibleName(`Camera: ${name}`);
      expect(await orange(game), name).toBeGreaterThan(10);
    }
    expect(pictures.map((each) => pictures.indexOf(each))).toEqual([0, 1, 2, 0]);
  });
}

test("every device turns, moves and zooms the free camera, while the run stays paused", async ({ page }) => {
  const game = await watch(page, hover);
  const clock = await game.clock();
  const holdKeys = async (...codes) => {
    for (const code of codes) await page.keyboard.down(code);
    await game.frames(400);
    for (const code of codes) await page.keyboard.up(code);
  };
  const holdPad = async (state) => {
    await game.pad(state);
    await game.frames(400);
    await game.pad({});
  };
  const drag = async (button) => {
    await page.mouse.move(200, 120);
    await page.mouse.down({ button });
    await page.mouse.move(240, 130);
    await page.mouse.up({ button });
  };
  const swipe = async (...fingers) => {
    const at = (end) => fingers.map((xs, id) => ({ id, x: xs[end], y: 120 }));
    await game.touch("touchStart", ...at(0));
    await game.touch("touchMove", ...at(1));
    await game.touch("touchEnd", ...at(1));
  };
  const reset = async () => {
    for (let i = 0; i < 3; i++) await page.keyboard.press("KeyC");
  };

  await swipe([200, 202]);
  await game.frames(0);
  await expect(cameraButton(page), "a tap").toHaveAccessibleName("Camera: Chase");
  await drag("left");
  await game.frames(0);
  await expect(cameraButton(page)).toHaveAccessibleName("Camera: Free");
  await reset();
  const [first, size] = [await picture(game), await orange(game)];

  const seen = new Set([first]);
  for (const handle of [
    () => holdKeys("KeyD"),
    () => holdKeys("ShiftLeft", "KeyD"),
    () => holdPad({ axes: [0, 0, 0, -1] }),
    () => holdPad({ axes: [0, 0, 0, -1], buttons: { 2: 1 } }),
    () => drag("left"),
    () => drag("right"),
    () => swipe([240, 180]),
  ]) {
    await handle();
    const now = await picture(game);
    expect(seen.has(now), String(handle)).toBe(false);
    seen.add(now);
    await reset();
  }
  for (const zoomIn of [
    () => holdKeys("KeyE"),
    () => holdPad({ buttons: { 11: 1 } }),
    () => page.mouse.wheel(0, -500),
    () => swipe([200, 160], [280, 320]),
  ]) {
    await zoomIn();
    await expect.poll(() => orange(game), { message: String(zoomIn) }).toBeGreaterThan(2 * size);
    await reset();
  }
  expect([(await picture(game)) === first, await game.clock()]).toEqual([true, clock]);
});

test("a flat mode has no cameras", async ({ page }) => {
  await watch(page, bmx);
  await expect(page.locator(".transport")).toBeVisible();
  await expect(cameraButton(page)).toHaveCount(0);
});

/** Runs in the page. Counts the shaders that are linked, and the passes that smooth and that bloom. */
function countWork() {
  const gl = WebGL2RenderingContext.prototype;
  window.work = {};
  for (const name of ["linkProgram", "blitFramebuffer", "drawArrays"]) {
    const call = gl[name];
    window.work[name] = 0;
    gl[name] = function (...args) {
      window.work[name]++;
      return call.apply(this, args);
    };
  }
}

/** Draws a frame of a ride, and tells its level by its passes. */
async function levelOf({ page }) {
  const { blitFramebuffer, drawArrays } = await page.evaluate(() => {
    Object.assign(window.work, { blitFramebuffer: 0, drawArrays: 0 });
    window.runFrames([16]);
    return window.work;
  });
  return blitFramebuffer === 0 ? "Low" : drawArrays > 1 ? "High" : "Medium";
}

test("each quality draws the ride, and the choice survives a reload", async ({ page }) => {
  await page.addInitScript(countWork);
  const game = await openGame(page);
  for (const level of ["Low", "Medium", "High"]) {
    await game.choose("Settings");
    await game.choose(level);
    await game.reopen();
    await game.ride("the-lagoon");
    await page.keyboard.press("KeyW");
    await game.countDown();
    expect(await levelOf(game)).toBe(level);
    expect(await orange(game)).toBeGreaterThan(30);
    await game.reopen();
  }
});

test("slow frames lower the quality, fast ones bring it back, and no shader is compiled on the way", async ({
  page,
}) => {
  await page.addInitScript(countWork);
  const game = await openGame(page);
  await game.ride("the-lagoon");
  await page.keyboard.down("KeyW");
  const linked = await page.evaluate(() => window.work.linkProgram);
  const levels = [await levelOf(game)];
  await page.evaluate(() => {
    for (const name of ["clear", "drawElements", "drawElementsInstanced"])
      WebGL2RenderingContext.prototype[name] = () => {};
  });
  await page.setViewportSize({ width: 160, height: 100 });
  for (const [until, milliseconds] of [
    ["Low", 100],
    ["High", 16],
  ]) {
    for (let frame = 0; frame < 600 && levels.at(-1) !== until; frame++) {
      await page.evaluate((passed) => {
        Object.defineProperty(document.timeline, "currentTime", {
          value: document.timeline.currentTime + passed,
        });
      }, milliseconds);
      const level = await levelOf(game);
      if (level !== levels.at(-1)) levels.push(level);
    }
  }
  expect(levels).toEqual(["High", "Medium", "Low", "Medium", "High"]);
  expect([linked > 0, await page.evaluate(() => window.work.linkProgram)]).toEqual([true, linked]);
});

test("a frame so slow that it pauses the game on the start line lowers the quality", async ({ game }) => {
  await game.stopDrawing();
  await game.ride("rille-leap");
  /** The widest thing that a frame draws into, which on High is a shadow map. */
  const widestAfter = (milliseconds) =>
    game.page.evaluate((length) => {
      const widths = [];
      WebGL2RenderingContext.prototype.viewport = (_x, _y, width) => widths.push(width);
      const value = Number(document.timeline.currentTime) + length;
      Object.defineProperty(document.timeline, "currentTime", { value, configurable: true });
      window.runFrames([length]);
      return Math.max(0, ...widths);
    }, milliseconds);
  expect(await widestAfter(16)).toBe(2048);
  await widestAfter(1300);
  expect(await widestAfter(16)).toBeLessThan(1024);
});
