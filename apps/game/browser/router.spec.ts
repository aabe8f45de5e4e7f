// The address, reload, and the browser's Back and Forward.
import { expect } from "@playwright/test";
import { bmx, generatedCourse, readScenario, recordReplay, writeLink } from "hangtime/modes";
import { formatTime } from "../src/widgets/format.ts";
import { GAME_URL, openGame, stopDrawing, test } from "./game.ts";
import { finishSprint, sprint, sprintAt } from "./sprint.ts";

test.beforeEach(({ page }) => page.addInitScript(stopDrawing));

const card = ({ page }, name) => page.getByRole("dialog", { name });
const title = ({ page }) => page.getByRole("img", { name: "Hangtime" });
const viewer = ({ page }) => page.getByRole("region", { name: "Replay" });
const theirs = sprintAt(0.5);

test("each menu has an address that a reload returns to, and Back and Forward retrace", async ({ game }) => {
  for (const [name, address, heading] of [
    ["Replays", "#replays", "Replays"],
    ["Settings", "#settings", "Settings"],
    ["Swell courses", "#courses/hover", "Swell"],
  ]) {
    await game.choose(name);
    await game.expectAddress(address);
    await game.reload();
    await expect(card(game, heading)).toBeVisible();
    await game.travel(-1);
    await expect(title(game)).toBeVisible();
  }
  await game.travel(1);
  await game.choose("Garage");
  await game.expectAddress("#garage");
  await game.reload();
  await expect(card(game, "Garage")).toBeVisible();
  await game.choose("Back");
  await game.expectAddress("#courses/hover");
});

test("Back closes a card, then the ride, and leaves the game from its first page", async ({ game }) => {
  const { page } = game;
  await game.choose("Spokes courses");
  await page.getByRole("spinbutton", { name: "Seed" }).fill("42");
  await page.keyboard.press("Enter");
  await game.expectAddress("#ride/bmx-air-42");
  await page.keyboard.press("Escape");
  await game.reload();
  await expect(page.locator(".tag")).toContainText(generatedCourse(bmx, 42, "air").course.name);
  await expect.poll(() => page.evaluate(() => history.state.trail.length)).toBe(3);

  await page.keyboard.down("KeyD");
  await game.ticks(60);
  await page.keyboard.press("Escape");
  for (const name of ["Settings", "Spokes controls"]) await game.choose(name);
  for (const name of ["Settings", "Paused"]) {
    await game.travel(-1);
    await expect(card(game, name)).toBeVisible();
  }
  await game.travel(-1);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await game.clock()).toBe(formatTime(60));
  await game.travel(-1);
  await expect(card(game, "Spokes")).toBeVisible();
  await game.travel(-1);
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("retries and loops round the menus add nothing to the history", async ({ game }) => {
  const { page } = game;
  const lengths = [];
  for (let lap = 0; lap < 3; lap++) {
    await game.choose("Spokes");
    for (const name of ["Retry", "Courses", "First Air", "Main menu"]) {
      if (name !== "First Air") await page.keyboard.press("Escape");
      await game.choose(name);
    }
    await game.expectAddress("");
    lengths.push(await page.evaluate(() => history.length));
  }
  // The blank page, the title, the courses, a ride and its pause card.
  expect(Math.max(...lengths)).toBeLessThanOrEqual(5);
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("a friend's run is still the ghost after a reload, and the viewer closes onto the results", async ({
  page,
}) => {
  const link = writeLink(theirs, { base: GAME_URL });
  const game = await openGame(page, link);
  await game.reload();
  expect(page.url()).toBe(link);
  await game.choose("Race this run");
  await game.reload();
  await expect(page.locator(".tag")).toContainText(`Ghost ${formatTime(theirs.result.ticks)}`);
  await finishSprint(game);
  for (const close of [() => game.choose("Close"), () => game.travel(-1)]) {
    await game.choose("Watch");
    await game.expectAddress(/^#run/);
    await close();
    await expect(card(game, sprint.name)).toContainText("on the run that you raced");
    await game.expectAddress(/^#ride/);
  }
  await game.travel(-1);
  await expect(viewer(game)).toContainText(formatTime(theirs.result.ticks));
  await game.choose("Close");
  await expect(title(game)).toBeVisible();
});

test("an address that leads nowhere says why, and is gone once that is dismissed", async ({ page }) => {
  const game = await openGame(page, writeLink(theirs, { base: GAME_URL }).slice(0, -9));
  await expect(page.getByRole("alert")).toContainText("Incomplete");
  await game.choose(/^OK/);
  await game.expectAddress("");
  await page.goto(`${GAME_URL}#ride/opened.gone`);
  await expect(page.getByRole("alert")).toContainText("not saved in this browser");
  await game.choose(/^OK/);
  await game.expectAddress("");
  await game.reload();
  await expect(title(game)).toBeVisible();
});

test("a long run is checked behind a card, which Back cancels", async ({ game }) => {
  const { page } = game;
  const endless = recordReplay(
    readScenario({ course: { mode: "rover" }, inputs: [{ ticks: 600_000, throttle: 1 }] }),
  );
  // Every slice of the work seems to have taken too long.
  await page.evaluate(() => {
    let now = 0;
    performance.now = () => 1000 * now++;
  });
  await game.choose("Replays");
  await page.getByRole("textbox", { name: "Link" }).fill(writeLink(endless));
  await game.choose(/^Open$/);
  await expect(card(game, "Checking the run")).toBeVisible();
  await game.travel(-1);
  await expect(card(game, "Replays")).toBeVisible();
  await game.expectAddress("#replays");
});

test("the editor's address names its draft, and Back from a test ride keeps its undo", async ({ game }) => {
  const { page } = game;
  for (const name of ["Spokes courses", "Editor", "Untitled course"]) await game.choose(name);
  await page.getByLabel("Name").fill("Mine");
  await game.choose("Keep editing");
  await game.expectAddress(/^#editor\/\w/);
  await game.choose("Ride from the start");
  await game.expectAddress("#test-ride");
  await game.travel(-1);
  await expect(page.getByRole("button", { name: "Undo" })).toBeEnabled();
  await game.choose("Ride from the start");
  await game.reload();
  await expect(page.getByTitle("Course menu")).toContainText("Mine");
});

test("an import, and the Retry key in the controls table, leave a paused run as it was", async ({ game }) => {
  const { page } = game;
  await game.choose("Spokes");
  await page.keyboard.down("KeyD");
  await game.ticks(60);
  await page.keyboard.press("Escape");
  await game.choose("Settings");
  await game.give("drop", '{"hangtime":"saves","format":1,"entries":{}}');
  await page.keyboard.press("KeyR");
  for (const name of [/^OK/, "Spokes controls", "Back", "Back", "Share", "Back"]) {
    await game.choose(name);
    if (await card(game, "Paused").isHidden()) await page.keyboard.press("KeyR");
  }
  await game.choose("Resume");
  expect(await game.clock()).toBe(formatTime(60));
});
