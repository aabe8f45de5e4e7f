import { expect } from "@playwright/test";
import { bmx, generatedCourse, solve } from "hangtime/modes";
import { playCommands } from "./commands.ts";
import { openGame, PHONE, test } from "./game.ts";

const { course: dailyCourse } = generatedCourse(bmx, 20_270_301, "air");
const { name } = dailyCourse;
const second = bmx.courses.filter(({ course }) => course.tune === "air")[1];

for (const timezoneId of ["America/Los_Angeles", "Pacific/Tongatapu"]) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test("the daily course is the UTC day's", async ({ page }) => {
      await page.addInitScript(() => Object.assign(Date, { now: () => Date.parse("2027-03-01T23:59:50Z") }));
      const game = await openGame(page);
      await game.choose("Spokes courses");
      await page.getByRole("button", { name: "Daily course" }).focus();
      await expect(page.locator(".detail")).toContainText(name);
    });
  });
}

test("a finish after midnight is filed under the day that it began", async ({ page }) => {
  const game = await openGame(page);
  await game.stopDrawing();
  const setTime = (time) =>
    page.evaluate((iso) => Object.assign(Date, { now: () => Date.parse(iso) }) && 0, time);
  await setTime("2027-03-01T23:59:50Z");
  await game.choose("Spokes courses");
  await game.choose("Daily course");
  await setTime("2027-03-02T00:00:30Z");
  await playCommands(game, solve({ mode: bmx, setup: { course: dailyCourse } }).replay.commands);
  await game.ticks(80);
  await expect(page.getByRole("dialog", { name })).toContainText("First finish");

  const daily = page.getByRole("button", { name: "Daily course" });
  await game.choose("Courses");
  await expect(daily).toHaveText("Daily course");
  await setTime("2027-03-01T12:00:00Z");
  await game.frames(0);
  await expect(daily).toContainText(/\d:\d\d\.\d{3}/);
});

test("a list left open past midnight starts the new day's course", async ({ game }) => {
  const { page } = game;
  await page.evaluate(() => Object.assign(Date, { now: () => Date.parse("2027-02-28T23:59:50Z") }) && 0);
  await game.choose("Spokes courses");
  await page.evaluate(() => Object.assign(Date, { now: () => Date.parse("2027-03-01T00:00:10Z") }) && 0);
  await game.frames(0);
  await game.choose("Daily course");
  await game.expectAddress("#ride/bmx-air-20270301");
});

test("resting the mouse on a course shows its medals, and leaving shows the chosen one's again", async ({
  game,
}) => {
  const { page } = game;
  const ladder = page.getByRole("list", { name: "Medal times" });
  await game.choose("Spokes courses");
  const first = await ladder.textContent();
  await page.getByRole("button", { name: second.course.name }).hover();
  await expect(page.locator(".detail")).toContainText(second.blurb);
  await expect(ladder).not.toHaveText(first);
  await page.mouse.move(630, 5);
  await expect(ladder).toHaveText(first);
});

test("on an upright phone the list shows that it scrolls, and the daily course is one tap away", async ({
  game,
}) => {
  const { page } = game;
  const daily = page.getByRole("button", { name: "Daily course" });
  await page.setViewportSize({ width: 375, height: 553 });
  await game.choose("Spokes courses");
  await expect(daily).not.toBeInViewport();
  await expect(page.getByText("More", { exact: true })).toBeVisible();
  await page.getByRole("button", { name: "Daily", exact: true }).click();
  await expect(daily).toBeInViewport({ ratio: 1 });
  await page.locator(".scroller").evaluate((list) => list.scrollBy(0, 3000));
  await expect(page.getByText("More", { exact: true })).toBeHidden();
});

test("the picker shows a course's medal times, and rides any seed", async ({ game }) => {
  const { page } = game;
  await game.choose("Spokes courses");
  await expect(page.getByRole("list", { name: "Medal times" }).getByRole("listitem")).toHaveCount(3);
  await page.getByRole("spinbutton", { name: "Seed" }).fill("42");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog", { name: "Paused" })).toContainText(
    generatedCourse(bmx, 42, "air").course.name,
  );
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a first tap shows a course, and a second rides it", async ({ game }) => {
    const { page } = game;
    const { course, blurb } = second;
    await game.choose("Spokes courses");
    const { x, y } = await page.getByRole("button", { name: course.name }).boundingBox();
    await page.touchscreen.tap(x + 20, y + 20);
    await expect(page.locator(".detail")).toContainText(blurb);
    await page.touchscreen.tap(x + 20, y + 20);
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });
});

test("each mode's heading stays on one line, on any upright phone", async ({ game, page }) => {
  await game.stopDrawing();
  for (const title of ["Spokes", "Regolith", "Swell"]) {
    await game.choose(`${title} courses`);
    for (const width of [320, 360, 375, 421]) {
      await page.setViewportSize({ width, height: 740 });
      const { height } = await page.getByRole("heading", { name: title }).boundingBox();
      expect([title, width, height < 40]).toEqual([title, width, true]);
    }
    await game.choose("Back");
  }
});
