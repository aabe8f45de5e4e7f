import { expect } from "@playwright/test";
import { bmx } from "hangtime/modes";
import { PAD } from "../src/input/scheme.ts";
import { test } from "./game.ts";

const paused = ({ page }) => page.getByRole("dialog", { name: "Paused" });
const speed = async (game) => Number(await game.reading("Speed"));

test.beforeEach(({ game }) => game.stopDrawing());

/** Starts the first BMX course, and pedals for a second. */
async function setOff(game) {
  await game.choose("Spokes");
  await game.page.keyboard.down("KeyD");
  await game.ticks(120);
}

async function expectCoasting(game) {
  const before = await speed(game);
  await game.ticks(29);
  expect(await speed(game)).toBeLessThan(before);
}

test("a frame of 2 s, or a hidden tab, pauses with no fast-forward", async ({ game }) => {
  await setOff(game);
  const before = await speed(game);
  await game.frames(2000);
  await expect(paused(game)).toBeVisible();
  await game.choose("Resume");
  await game.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(paused(game)).toBeVisible();
  await game.frames(300_000, 16);
  await game.choose("Resume");
  expect([await game.clock(), await speed(game)]).toEqual(["0:01.000", before]);
});

test("losing the window's focus pauses and releases a held key", async ({ game }) => {
  await setOff(game);
  await game.page.evaluate(() => dispatchEvent(new Event("blur")));
  await game.choose("Resume");
  await expectCoasting(game);
});

test("Cmd releases held keys, and shortcuts are left to the browser", async ({ game }) => {
  await setOff(game);
  await game.page.keyboard.press("Meta");
  await expectCoasting(game);
  const claimed = (init) =>
    game.page.evaluate(
      (key) => !dispatchEvent(new KeyboardEvent("keydown", { cancelable: true, ...key })),
      init,
    );
  expect(await claimed({ code: "KeyR", key: "r", ctrlKey: true })).toBe(false);
  expect(await claimed({ code: "F5", key: "F5" })).toBe(false);
  expect(await claimed({ code: "ArrowLeft", key: "ArrowLeft" })).toBe(true);
  await game.frames(0);
  expect(await game.clock()).not.toBe("0:00.000");
});

test("controls stand down under a card, and a held key answers the moment it closes", async ({ game }) => {
  await setOff(game);
  await game.page.keyboard.press("KeyP");
  await game.ticks(60);
  const before = await speed(game);
  expect(await game.clock()).toBe("0:01.000");
  await game.page.keyboard.press("Escape");
  await game.ticks(10);
  expect(await speed(game)).toBeGreaterThan(before);
});

test("a pad works the menus and rides, and unplugging it pauses at neutral", async ({ game }) => {
  await game.tap(PAD.right, PAD.south, PAD.right);
  await expect(
    game.page.getByRole("button", { name: bmx.courses.filter(({ set }) => set === "Canyon")[1].course.name }),
  ).toBeFocused();
  await game.tap(PAD.south);
  await expect(game.page.locator(".advice")).toContainText("Hold RT to ride");
  await game.pad({ buttons: { 7: 1 } });
  await game.ticks(120);
  expect(await speed(game)).toBeGreaterThan(200);
  await game.pad();
  await expect(paused(game)).toBeVisible();
  await game.choose("Resume");
  await expectCoasting(game);
});

test("a rebound key rides, shows in the hints, and is remembered with the volume", async ({ game }) => {
  const { page } = game;
  await game.choose("Settings");
  await page.getByRole("slider", { name: "Volume" }).fill("0.3");
  await game.choose("Spokes controls");
  await game.choose("Pedal, Keyboard");
  await page.keyboard.press("KeyL");
  await game.reopen();
  await game.choose("Settings");
  await expect(page.getByRole("slider", { name: "Volume" })).toHaveValue("0.3");
  await game.choose("Back");
  await game.choose("Spokes");
  await expect(page.locator(".advice")).toContainText("Hold L to ride");
  await page.keyboard.down("ArrowRight");
  await game.ticks(12);
  expect(await game.clock()).toBe("0:00.000");
  await page.keyboard.down("KeyL");
  await game.ticks(12);
  expect(await game.clock()).toBe("0:00.100");
});
