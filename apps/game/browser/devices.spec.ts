// Keyboards and controllers other than the standard ones, and changes to the controls.
import { expect } from "@playwright/test";
import { openGame, test } from "./game.ts";

const advice = ({ page }) => page.locator(".advice");
const dialog = ({ page }, name) => page.getByRole("dialog", { name });
const cell = ({ page }, name) => page.getByRole("button", { name: `${name}, Keyboard` });
const sendKey = ({ page }, init) =>
  page.evaluate((key) => dispatchEvent(new KeyboardEvent(key.type ?? "keydown", key)), init);

/** Its pedals rest at 1. */
const wheel = ({ steer = 0, gas = 1, brake = 1, ...rest } = {}) => ({
  id: "Racing Wheel (Vendor: 046d Product: c24f)",
  mapping: "",
  axes: [steer, gas, brake],
  isNew: true,
  ...rest,
});

async function moveAndLetGo(game, move) {
  await game.pad(wheel(move));
  await game.pad(wheel());
  await game.frames(100, 100);
}

async function openControls(game, mode) {
  await game.stopDrawing();
  await game.choose("Settings");
  await game.choose(`${mode} controls`);
}

test("a wheel gives nothing until it is set up, needs no other device for that, and is remembered", async ({
  game,
}) => {
  await game.stopDrawing();
  await game.choose("Regolith");
  await game.pad(wheel());
  await game.ticks(60);
  expect(await game.clock()).toBe("0:00.000");
  await expect(game.page.getByRole("dialog")).toHaveCount(0);

  await moveAndLetGo(game, { gas: -1 });
  await expect(dialog(game, "Set up Racing Wheel")).toBeVisible();
  await moveAndLetGo(game, { buttons: { 2: 1 } });
  const buttons = [4, 5, 2, 3, 9].map((button) => ({ buttons: { [button]: 1 } }));
  for (const [i, move] of [{ steer: -1 }, { steer: 1 }, { gas: -1 }, { brake: -1 }, ...buttons].entries()) {
    await expect(dialog(game, "Set up")).toContainText(`Step ${i + 1} of 9`);
    await moveAndLetGo(game, move);
  }
  await moveAndLetGo(game, { buttons: { 2: 1 } });
  await expect(advice(game)).toContainText("Hold Throttle to drive");
  await expect(advice(game)).toContainText("Button 3Hop");
  expect(await game.clock()).toBe("0:00.000");

  await game.reload();
  await game.pad(wheel());
  await game.ticks(12);
  await game.pad(wheel({ gas: -1 }));
  await game.ticks(120);
  expect(await game.clock()).toBe("0:01.000");
  expect(Number(await game.reading("km/h"))).toBeGreaterThan(10);
});

test("a set-up that is put off stays away, and Settings offers it", async ({ game }) => {
  await game.pad(wheel());
  await moveAndLetGo(game, { gas: -1 });
  await game.choose("Not now");
  await moveAndLetGo(game, { brake: -1 });
  await game.choose("Settings");
  await game.choose("Spokes controls");
  await expect(game.page.getByRole("button", { name: "Pedal, Gamepad" })).toHaveText("None");
  await game.choose("Back");
  await game.choose("Set up Racing Wheel");
  await expect(dialog(game, "Set up")).toBeVisible();
  await game.pad();
  await expect(dialog(game, "Settings")).toBeVisible();
});

test("a key that has been down since before the page opened does not start the clock", async ({ game }) => {
  await game.choose("Spokes");
  await sendKey(game, { code: "KeyD", key: "d", repeat: true });
  await game.ticks(12);
  expect(await game.clock()).toBe("0:00.000");
});

test("keys are named by the browser's layout map before any is pressed", async ({ page }) => {
  await page.addInitScript(() => {
    const map = new Map(Object.entries({ KeyW: "z", KeyZ: "w", KeyA: "q", KeyQ: "a" }));
    Object.defineProperty(navigator, "keyboard", { value: { getLayoutMap: async () => map } });
  });
  const game = await openGame(page);
  await game.choose("Regolith");
  await expect(advice(game)).toContainText("Hold Z to drive");
  await expect(advice(game)).toContainText("QLeft");
  await expect(advice(game)).toContainText("WRewind");
});

test("where the layout map is refused, names are learnt from presses and kept", async ({ page }) => {
  await page.addInitScript(() => {
    const getLayoutMap = () => Promise.reject(new DOMException("Not a top-level frame.", "SecurityError"));
    Object.defineProperty(navigator, "keyboard", { value: { getLayoutMap } });
  });
  const game = await openGame(page);
  await game.choose("Regolith");
  await expect(advice(game)).toContainText("Hold W to drive");
  for (const type of ["keydown", "keyup"]) await sendKey(game, { type, code: "KeyZ", key: "w" });
  await game.frames(0);
  await expect(advice(game)).toContainText("Hold Z to drive");
  await game.reload();
  await expect(advice(game)).toContainText("Hold Z to drive");
});

test("taking Retry's key says where Retry went, and the old key does not wipe the run", async ({ game }) => {
  const { keyboard } = game.page;
  await openControls(game, "Regolith");
  await game.choose("Hop, Keyboard");
  await keyboard.press("KeyR");
  await expect(game.page.getByRole("alert")).toHaveText("R was Retry. Retry is now T.");
  await game.choose("Pause, Keyboard");
  await keyboard.press("Semicolon");
  await expect(cell(game, "Pause")).toHaveAccessibleName("Pause, Keyboard: Esc, ;");
  await game.reopen();
  await game.choose("Regolith");
  await keyboard.down("KeyW");
  await game.ticks(12);
  await keyboard.press("Space");
  await game.ticks(12);
  expect(await game.clock()).toBe("0:00.200");
  await keyboard.press("Escape");
  await expect(dialog(game, "Paused")).toBeVisible();
});

test("a double click or a double press on a cell binds nothing, and a single click then does", async ({
  game,
}) => {
  const { page } = game;
  await openControls(game, "Regolith");
  await game.choose("Left, Keyboard");
  const { x, y, width, height } = await page.locator(".listening").boundingBox();
  await page.keyboard.press("Escape");
  // Where the cell lies under the place at which the next card listens.
  await cell(game, "Left").evaluate((button) => button.scrollIntoView({ block: "center" }));
  const box = await cell(game, "Left").boundingBox();
  const spot = [box.x + box.width / 2, Math.max(box.y, y) + 4];
  expect(spot[0] > x && spot[0] < x + width && spot[1] < Math.min(box.y + box.height, y + height)).toBe(true);
  await page.mouse.dblclick(...spot);
  await expect(page.locator(".listening")).toBeVisible();
  await page.keyboard.press("Escape");

  // The page's clock is held, so that both presses fall within one moment on any machine.
  await page.evaluate(() => Object.assign(performance, { now: () => 0 }));
  await cell(game, "Left").focus();
  for (const _ of [1, 2]) await page.keyboard.press("Enter");
  await page.locator(".listening").click({ button: "right" });
  await expect(cell(game, "Left")).toHaveAccessibleName("Left, Keyboard: Right click, ←");
});
