import { expect } from "@playwright/test";
import { bmx, elapsedTicks, solve } from "hangtime/modes";
import { formatTime } from "../src/ui/format.ts";
import { PHONE, test } from "./game.ts";
import { planRide } from "./plan.ts";

const { holds, run } = planRide(bmx, { course: bmx.courses[0].course });

async function expectResults({ page, ticks, clock }) {
  await ticks(80);
  const time = formatTime(elapsedTicks(run));
  await expect(page.getByRole("dialog", { name: "First Air" })).toContainText(time);
  expect(await clock()).toBe(time);
  await expect(page.getByRole("button", { name: "Retry" })).toBeFocused();
}

test("keys ride a course to the results card, in the time that Node gets, and R starts again", async ({
  game,
}) => {
  const { keyboard } = game.page;
  await keyboard.press("Enter");
  for (const [i, { ticks, throttle }] of holds.entries()) {
    const key = { 1: ["ArrowRight", "KeyD"], "-1": ["ArrowLeft", "KeyA"] }[throttle]?.[i % 2];
    if (key) await keyboard.down(key);
    await game.ticks(ticks);
    if (key) await keyboard.up(key);
  }
  await expectResults(game);
  await expect(game.page.locator(".headline").getByRole("img", { name: "Gold medal" })).toBeVisible();
  const solved = solve({ mode: bmx, setup: { course: bmx.courses[0].course } }).replay;
  await expect(game.page.getByRole("button", { name: "Race the solver" })).toContainText(
    formatTime(solved.result.ticks),
  );

  await keyboard.press("KeyR");
  await keyboard.down("KeyD");
  await game.ticks(12);
  expect(await game.clock()).toBe("0:00.100");
  await expect(game.page.getByRole("dialog")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two thumbs ride a course to the results card, and cancel when both are down", async ({ game }) => {
    await game.page.getByRole("button", { name: "Spokes BMX" }).dispatchEvent("click");
    await game.frames(0);
    const [right, left] = [
      { id: 0, x: 600, y: 250 },
      { id: 1, x: 100, y: 250 },
    ];
    let down = [];
    for (const { ticks, throttle } of holds) {
      const wanted = throttle === 1 ? [right] : throttle === -1 ? [left] : [right, left];
      if (wanted.some((thumb) => !down.includes(thumb)))
        await game.touch("touchStart", ...new Set([...down, ...wanted]));
      const lifted = down.filter((thumb) => !wanted.includes(thumb));
      if (lifted.length > 0) await game.touch("touchEnd", ...lifted);
      down = wanted;
      await game.ticks(ticks);
    }
    await expectResults(game);
  });
});

test("a crash says by how many degrees it missed, and C goes back to the checkpoint", async ({ game }) => {
  const { page } = game;
  await game.choose("Spokes");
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
