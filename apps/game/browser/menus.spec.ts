import { expect } from "@playwright/test";
import { PAD } from "../src/input/scheme.ts";
import { test } from "./game.ts";

const named = ({ page }, name) => page.getByRole("button", { name });

/** Finishes a short course, too slowly for gold. */
async function finishSlowly(game) {
  const ground = [
    [0, 0],
    [900, 0],
  ];
  await game.give("paste", JSON.stringify({ format: 1, mode: "bmx", ground, finish: 200 }));
  await game.choose("Ride");
  await game.page.keyboard.press("KeyA");
  await game.ticks(20);
  await game.page.keyboard.down("KeyD");
  await game.ticks(300);
  await game.page.keyboard.up("KeyD");
  await game.page.getByRole("list", { name: "Medal times" }).waitFor();
}

test("going back puts the focus on the button that led away", async ({ game }) => {
  await game.stopDrawing();
  for (const name of ["Settings", "Swell controls"]) {
    await named(game, name).focus();
    await game.tap(PAD.south);
  }
  await game.tap(PAD.east);
  await expect(named(game, "Swell controls")).toBeFocused();
  await game.tap(PAD.east);
  await expect(named(game, "Settings")).toBeFocused();

  await game.choose("Spokes");
  await game.page.keyboard.press("KeyP");
  await game.tap(PAD.right, PAD.right, PAD.south, PAD.east);
  await expect(named(game, "Share")).toBeFocused();
  await game.tap(PAD.east);
  await game.page.keyboard.press("KeyP");
  await expect(named(game, "Resume")).toBeFocused();
});

test("the arrows lead out of a text field", async ({ game }) => {
  await game.choose("Replays");
  await game.page.getByRole("textbox", { name: "Link" }).focus();
  await game.page.keyboard.press("ArrowDown");
  await expect(named(game, "Open a file")).toBeFocused();
});

test("a pad can dismiss the storage notice", async ({ game }) => {
  await game.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await game.choose("Settings");
  await game.choose("Hidden");
  await expect(async () => {
    await game.frames(0);
    await expect(named(game, "Dismiss")).toBeVisible({ timeout: 100 });
  }).toPass();
  await named(game, "Muted").focus();
  await game.tap(PAD.up, PAD.right, PAD.right, PAD.right, PAD.south);
  await expect(named(game, "Dismiss")).toBeHidden();
  await game.tap(PAD.down);
  await expect(named(game, "Back")).toBeFocused();
});

test.describe("on a small phone", () => {
  test.use({
    viewport: { width: 320, height: 568 },
    hasTouch: true,
    isMobile: true,
    reducedMotion: "reduce",
  });

  const spills = ({ page }) =>
    page
      .locator(".panel, .field")
      .evaluateAll((all) =>
        all
          .filter(
            (box) =>
              box.scrollWidth > box.clientWidth + 1 ||
              (box.matches(".field") && box.scrollHeight > box.clientHeight + 1),
          )
          .map((box) => box.textContent),
      );

  test("nothing spills out of a card", async ({ game }) => {
    const names = [
      "Settings",
      "Swell controls",
      "Back",
      "Back",
      "Swell courses",
      "Garage",
      "Spring",
      "Drive",
    ];
    for (const name of names) {
      await game.choose(name);
      expect(await spills(game), name).toEqual([]);
    }
  });

  test("the results say how far the next medal is, with Retry in sight", async ({ game }) => {
    await finishSlowly(game);
    await expect(game.page.getByRole("dialog")).toContainText(/\d\.\d{3} s from (bronze|silver|gold)/);
    await expect(named(game, "Retry")).toBeInViewport({ ratio: 1 });
    expect(await spills(game)).toEqual([]);
  });

  test("turning the phone on the start line frames the ride afresh", async ({ game }) => {
    const { page } = game;
    await game.choose("Spokes");
    await page.setViewportSize({ width: 568, height: 320 });
    await game.frames(0);
    const turned = await page.screenshot();
    await page.keyboard.press("KeyR");
    await page.evaluate(() => dispatchEvent(new PointerEvent("pointerdown", { pointerType: "touch" })));
    await game.frames(0);
    expect(turned.equals(await page.screenshot())).toBe(true);
  });
});

test("full screen is on the title and the pause card where it works, and leaving it pauses", async ({
  game,
}) => {
  const { page } = game;
  const isFull = () => page.evaluate(() => document.fullscreenElement !== null);
  await game.stopDrawing();
  await named(game, "Full screen").press("Enter");
  await expect.poll(isFull).toBe(true);
  await game.choose("Spokes");
  await page.keyboard.press("KeyP");
  await named(game, "Full screen").press("Enter");
  await expect.poll(isFull).toBe(false);
  await named(game, "Full screen").press("Enter");
  await expect.poll(isFull).toBe(true);
  await game.choose("Resume");
  await page.evaluate(() => document.exitFullscreen());
  await expect(named(game, "Resume")).toBeVisible();
  await page.evaluate(() => Object.defineProperty(document, "fullscreenEnabled", { value: undefined }));
  await game.choose("Main menu");
  await expect(named(game, "Full screen")).toHaveCount(0);
});
