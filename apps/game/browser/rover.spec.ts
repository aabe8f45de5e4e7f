import { expect } from "@playwright/test";
import { rover } from "hangtime/modes";
import { PHONE, test } from "./game.ts";

const CLASSIC = rover.courses[0].id;

// The first classic route starts with one hop's fuel, and its first can is four seconds away.
const fuel = async (game) => Number(await game.reading("Fuel"));
const progress = ({ page }) =>
  page.locator(".progress").evaluate((bar) => Number(bar.style.getPropertyValue("--share")));
const advice = ({ page }) => page.locator(".advice");
const TICK_MS = 1000 / 120 + 1e-6;

test.beforeEach(({ game }) => game.stopDrawing());

async function expectDrivenAndHopped(game) {
  expect(await progress(game)).toBeGreaterThan(0.002);
  expect([await game.reading("Hops"), await fuel(game)]).toEqual(["0", 0]);
  await expect(advice(game)).toContainText("where you will land");
}

test("keys drive, by their place on an AZERTY board too, and Space or the mouse hops", async ({ game }) => {
  const { page } = game;
  await game.ride(CLASSIC);
  for (const hop of [() => page.keyboard.press("Space"), () => page.mouse.click(320, 150)]) {
    await page.keyboard.press("KeyR");
    await page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { code: "KeyW", key: "z" })));
    await game.ticks(145);
    expect(await fuel(game)).toBe(25);
    await hop();
    await game.ticks(29);
    await expectDrivenAndHopped(game);
  }
});

test("a tap of hop within a frame that runs 0, 1 or 4 ticks is one hop and one charge", async ({ game }) => {
  const { keyboard } = game.page;
  await game.ride(CLASSIC);
  await keyboard.down("ArrowUp");
  for (const ticks of [0, 1, 4]) {
    await keyboard.press("KeyR");
    // Past the first can, so that there is fuel for a second charge to show in.
    await game.ticks(551);
    expect(await fuel(game)).toBe(50);
    await keyboard.press("Space");
    await game.frames(ticks * TICK_MS);
    expect(await fuel(game)).toBe(ticks === 0 ? 50 : 25);
    await game.ticks(29);
    expect(await fuel(game)).toBe(25);
    await expect(advice(game)).toContainText("where you will land");
  }
});

test("a pad drives and hops, and confirming a card with south or Space does not hop", async ({ game }) => {
  const { page } = game;
  const axes = [0, -1, 0, 0];
  await game.ride(CLASSIC);
  await game.pad({ axes });
  await game.ticks(116);
  for (const confirm of [() => page.keyboard.press("Space"), () => game.pad({ axes, buttons: { 0: 1 } })]) {
    await page.keyboard.press("KeyP");
    await game.frames(0);
    await expect(page.getByRole("button", { name: "Resume" })).toBeFocused();
    await confirm();
    await game.ticks(29);
    await expect(page.getByRole("dialog")).toHaveCount(0);
    expect(await fuel(game)).toBe(25);
  }
  await game.pad({ axes });
  await game.pad({ axes, buttons: { 0: 1 } });
  await game.ticks(29);
  await expectDrivenAndHopped(game);
});

test("on the air tune, Space hops and then thrusts, and Shift turns a trick that scores", async ({
  game,
}) => {
  const { keyboard } = game.page;
  await game.choose("Regolith");
  const full = await fuel(game);
  await keyboard.down("KeyW");
  await game.ticks(120);
  await keyboard.up("KeyW");
  await keyboard.down("Space");
  await game.ticks(12);
  const afterHop = await fuel(game);
  await game.ticks(108);
  await keyboard.up("Space");
  expect([afterHop < full, (await fuel(game)) < afterHop]).toEqual([true, true]);
  await expect(game.page.locator(".counter")).toHaveText("1.00 s");
  await keyboard.down("ShiftLeft");
  await game.ticks(140);
  await keyboard.up("ShiftLeft");
  for (let looks = 0; looks < 20 && (await game.reading("Score")) === "0"; looks++) await game.ticks(30);
  await expect(game.page.locator(".callout")).toContainText("Backflip");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  /** Starts the first route with the stick pushed up, and returns where the two thumbs go. */
  async function setOff(game) {
    await game.ride(CLASSIC);
    const box = await game.page.getByRole("button", { name: "Hop" }).boundingBox();
    const stick = { id: 0, x: 120, y: 200 };
    await game.touch("touchStart", { ...stick, y: 280 });
    await game.touch("touchMove", stick);
    await game.ticks(145);
    return { stick, hop: { id: 1, x: box.x + box.width / 2, y: box.y + box.height / 2 } };
  }

  /** How much further the rover goes in the second of two equal spells than in the first. */
  async function gain(game) {
    const marks = [await progress(game)];
    for (const _ of [1, 2]) marks.push(await game.ticks(116).then(() => progress(game)));
    return marks[2] - 2 * marks[1] + marks[0];
  }

  test("the stick drives while HOP is pressed, and outlasts the cancelling of that touch", async ({
    game,
  }) => {
    const { stick, hop } = await setOff(game);
    const button = game.page.getByRole("button", { name: "Hop" });
    await button.evaluate((element) =>
      element.addEventListener("pointerdown", ({ pointerId }) => Object.assign(window, { pointerId })),
    );
    await game.touch("touchStart", stick, hop);
    await game.ticks(29);
    await expectDrivenAndHopped(game);
    await button.evaluate((element) =>
      element.dispatchEvent(new PointerEvent("pointercancel", { pointerId: window.pointerId })),
    );
    await expect(button).not.toHaveClass(/down/);
    await game.ticks(290);
    expect(await gain(game)).toBeGreaterThan(0.001);
  });

  test("turning the phone lets go of the stick and HOP, and nothing scrolls or zooms", async ({ game }) => {
    const { page } = game;
    const { stick, hop } = await setOff(game);
    await game.touch("touchStart", stick, hop);
    await game.ticks(29);
    await page.setViewportSize({ width: 360, height: 740 });
    await game.ticks(348);
    await expect(page.getByRole("button", { name: "Hop" })).not.toHaveClass(/down/);
    expect(await gain(game)).toBeLessThan(0);
    expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale])).toEqual([0, 0, 1]);
  });
});
