import { expect } from "@playwright/test";
import { bmx, solve } from "hangtime/modes";
import { toHeldInputs } from "hangtime/modes/internal";
import { formatTime } from "../src/widgets/format.ts";
import { test } from "./game.ts";

test("gold brings the solver's run to race, and R on the results starts again", async ({ game }) => {
  const { page } = game;
  const { replay } = solve({ mode: bmx, setup: { course: bmx.courses[0].course } });
  await game.stopDrawing();
  await game.ride("first-air");
  for (const [i, { ticks, throttle }] of toHeldInputs(replay.commands).entries()) {
    const key = { 1: ["ArrowRight", "KeyD"], "-1": ["ArrowLeft", "KeyA"] }[throttle]?.[i % 2];
    if (key) await page.keyboard.down(key);
    await game.ticks(ticks);
    if (key) await page.keyboard.up(key);
  }
  await game.ticks(80);
  await expect(page.locator(".headline").getByRole("img", { name: "Gold medal" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Race the robot" })).toContainText(
    formatTime(replay.result.ticks),
  );

  await page.keyboard.press("KeyR");
  await page.keyboard.down("KeyD");
  await game.ticks(12);
  expect(await game.clock()).toBe("0:00.100");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a crash says by how many degrees it missed, and C goes back to the checkpoint", async ({ game }) => {
  const { page } = game;
  await game.ride("first-air");
  await page.keyboard.down("KeyD");
  await game.ticks(1250);
  await expect(page.locator(".launch-mark")).toBeVisible();
  await game.ticks(170);
  await expect(page.locator(".callout")).toHaveText(/^\d+° off/);
  const share = () =>
    page.locator(".progress").evaluate((bar) => Number(bar.style.getPropertyValue("--share")));
  const before = await share();
  await page.keyboard.press("KeyC");
  await game.ticks(1);
  expect(await share()).toBeLessThan(before - 0.04);
});
