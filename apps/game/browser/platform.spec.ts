// What browsers are allowed to do to a page, and rarely do.
import { expect } from "@playwright/test";
import { openGame, test } from "./game.ts";

const speed = async (game) => Number(await game.reading("Speed"));

test("where asking for pads throws, the game is played by keys", async ({ game }) => {
  await game.page.evaluate(() => {
    navigator.getGamepads = () => {
      throw new DOMException("Disallowed by permissions policy.", "SecurityError");
    };
  });
  await game.choose("Spokes");
  await game.page.keyboard.down("KeyD");
  await game.ticks(12);
  expect(await game.clock()).toBe("0:00.100");
});

test("an idle pad that turns itself off does not pause a player on the keys", async ({ game }) => {
  await game.pad({});
  await game.choose("Spokes");
  await game.page.keyboard.down("KeyD");
  await game.pad();
  await game.ticks(12);
  expect(await game.clock()).toBe("0:00.100");
});

test("Space that is still held when a card comes up does not press its button", async ({ game }) => {
  const { keyboard } = game.page;
  const paused = game.page.getByRole("dialog", { name: "Paused" });
  await game.choose("Regolith");
  await keyboard.down("Space");
  await game.frames(2000);
  await keyboard.down("Space");
  await keyboard.up("Space");
  await expect(paused).toBeVisible();
  await game.waitOutGuard();
  await keyboard.press("Space");
  await expect(paused).toBeHidden();
});

test("a pen that slides off a control before it lifts lets go of it", async ({ game }) => {
  await game.ride("first-air");
  const tablet = await game.page.context().newCDPSession(game.page);
  const pen = (type, x) =>
    tablet.send("Input.dispatchMouseEvent", { type, x, y: 200, button: "left", pointerType: "pen" });
  await pen("mousePressed", 500);
  await game.ticks(120);
  const before = await speed(game);
  await pen("mouseMoved", 100);
  await pen("mouseReleased", 100);
  await game.ticks(29);
  expect(await speed(game)).toBeLessThan(before);
});

test("a frame that has had no size for a while draws as before", async ({ game }) => {
  await game.choose("Spokes");
  const [before, after] = await game.page.evaluate(() => {
    const draw = (innerWidth, innerHeight) => {
      Object.assign(window, { innerWidth, innerHeight }).runFrames([0]);
      return document.querySelector("canvas").toDataURL();
    };
    return [draw(640, 360), draw(0, 0) && draw(640, 360)];
  });
  expect(after === before).toBe(true);
});

test("suspended sound piles nothing up, a refusal to resume is no error, and a pad wakes it", async ({
  page,
}) => {
  await page.addInitScript(() => {
    Object.assign(window, { changes: 0, wakes: 0, refusals: 0 });
    addEventListener("unhandledrejection", () => window.refusals++);
    AudioParam.prototype.setTargetAtTime = () => window.changes++;
    window.AudioContext = class extends AudioContext {
      state = "interrupted";
      resume = () => Promise.reject(new DOMException(`Try ${++window.wakes}`, "InvalidStateError"));
    };
  });
  const game = await openGame(page);
  await game.choose("Spokes");
  await game.frames(16, 16, 16);
  await game.pad({ buttons: { 0: 1 } });
  await game.frames(16);
  expect(await page.evaluate(() => [window.changes, window.wakes, window.refusals])).toEqual([0, 1, 0]);
});

test("opposite keys tapped within one frame on the start line do not stop the ride from starting", async ({
  game,
}) => {
  const { keyboard } = game.page;
  await game.choose("Spokes");
  for (const key of ["KeyA", "KeyD"]) await keyboard.press(key);
  await game.ticks(2);
  await keyboard.down("KeyD");
  await game.ticks(12);
  expect(await game.clock()).toBe("0:00.100");
});
