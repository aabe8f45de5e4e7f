import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import {
  readLink,
  readReplayFile,
  readScenario,
  recordReplay,
  verifyReplay,
  writeLink,
  writeReplayFile,
} from "hangtime/modes";
import { formatTime } from "../src/widgets/format.ts";
import { GAME_URL, openGame, test } from "./game.ts";

const NAME = "<img src=x onerror=alert(1)>";
const course = {
  mode: "bmx",
  name: NAME,
  ground: [
    [0, 0],
    [900, 0],
  ],
  checkpoints: [200],
  finish: 500,
};
const rideAt = (throttle) => recordReplay(readScenario({ course, inputs: [{ ticks: 9000, throttle }] }));
const [theirs, flatOut] = [rideAt(0.5), rideAt(1)];
const timeOf = (replay) => formatTime(replay.result.ticks);

const viewer = ({ page }) => page.getByRole("region", { name: "Replay" });

async function race(game, replay = theirs) {
  await game.stopDrawing();
  await game.give("drop", writeReplayFile(replay));
  await game.choose("Race this run");
  await game.page.keyboard.down("KeyD");
}

test("a link opens the viewer, which plays, pauses, steps, scrubs and slows down", async ({ page }) => {
  const game = await openGame(page, writeLink(theirs, { base: GAME_URL }));
  await expect(viewer(game)).toContainText(`${NAME} · ${timeOf(theirs)}Verified`);
  await expect(page.locator("img")).toHaveCount(0);
  await game.ticks(60);
  await expect(page.getByRole("listitem").filter({ hasText: "Pedal" })).toHaveAttribute(
    "style",
    /--share: 0.5/,
  );
  await page.keyboard.press("Space");
  await game.ticks(60);
  await page.keyboard.press("Period");
  await game.choose("Step back");
  await game.choose("Step back");
  expect(await game.clock()).toBe(formatTime(59));
  await page.getByRole("slider", { name: "Position" }).fill("240");
  await game.choose("Slow motion");
  await game.choose("Play");
  await game.ticks(20);
  expect(await game.clock()).toBe(formatTime(250));

  await page.getByRole("slider", { name: "Position" }).fill("100");
  await page.keyboard.press("Space");
  await game.ticks(20);
  expect(await game.clock()).toBe(formatTime(110));
  await page.keyboard.press("ArrowDown");
  await expect(page.getByRole("button", { name: "Pause" })).toBeFocused();
});

test("a false time in a link is not believed, and a cut link says so", async ({ game }) => {
  const { commands } = theirs;
  await game.give(
    "paste",
    writeLink({ ...theirs, commands: commands.slice(0, 100), result: { ...theirs.result, ticks: 100 } }),
  );
  await expect(viewer(game)).toContainText(/Did not finish.*Does not match its record/);
  await game.give("paste", writeLink(theirs).slice(0, -9));
  await expect(game.page.getByRole("dialog")).toContainText(/incomplete/i);
});

test("racing a run shows the gap, and the result is saved, shared and kept through a reload", async ({
  game,
}) => {
  const { page } = game;
  await race(game);
  await game.ticks(flatOut.splits[0][1]);
  await expect(page.locator(".split")).toHaveText(
    `−${((theirs.splits[0][1] - flatOut.splits[0][1]) / 120).toFixed(3)}`,
  );
  await game.ticks(240);
  await expect(page.getByRole("dialog")).toContainText(`${timeOf(flatOut)}First finish`);

  await game.choose("Share");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  expect(link.startsWith("hangtime#run")).toBe(true);
  expect(verifyReplay(readLink(link))).toMatchObject({
    departure: undefined,
    replay: { result: flatOut.result },
  });
  const [download] = await Promise.all([page.waitForEvent("download"), game.choose("Save replay file")]);
  expect(readReplayFile(JSON.parse(readFileSync(await download.path(), "utf8"))).result).toEqual(
    flatOut.result,
  );

  await game.reopen();
  await game.choose("Replays");
  await game.choose(timeOf(flatOut));
  await expect(viewer(game)).toContainText(timeOf(flatOut));
  await game.choose("Close");
  await expect(page.getByRole("dialog", { name: "Replays" })).toBeVisible();
});

test("rewinding goes back and carries on, as practice that sets no record", async ({ game }) => {
  const { page } = game;
  await race(game);
  await game.ticks(150);
  await page.keyboard.down("KeyZ");
  await game.ticks(45);
  await page.keyboard.up("KeyZ");
  expect(await game.clock()).toBe("0:00.500");
  await game.ticks(400);
  await expect(page.getByRole("dialog")).toContainText(`${timeOf(flatOut)}Practice`);
  await game.choose("Watch");
  await expect(viewer(game)).toContainText("Not stock: it was rewound.");
  for (const name of ["Close", "Courses", "Back", "Replays"]) await game.choose(name);
  await expect(page.getByRole("list", { name: "Your runs" })).toHaveCount(0);
});

test("a file from other rules can be watched and raced, and a link from them opens its course", async ({
  game,
}) => {
  const { page } = game;
  const old = { ...theirs, rules: 1 };
  await game.give("drop", writeReplayFile(old));
  await expect(viewer(game)).toContainText("Under past rulesShown as recorded, not verified");
  await game.ticks(120);
  expect(Number(await game.reading("Speed"))).toBeGreaterThan(100);
  await game.choose("Race this run");
  await expect(page.locator(".tag")).toHaveText(`Ghost ${timeOf(theirs)} · Under past rules`);

  await game.give("paste", writeLink(old));
  await expect(page.getByRole("dialog")).toContainText("older physics");
  await game.choose("Ride");
  await expect(page.locator(".advice")).toContainText("to ride");
});

test("with storage blocked the game says so, and its export imports into a clean profile", async ({
  page,
  browser,
}) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { get: () => undefined }));
  const game = await openGame(page);
  await expect(page.getByRole("alert")).toContainText("storage is not available");
  await race(game);
  await game.ticks(400);
  const [download] = await Promise.all([page.waitForEvent("download"), game.choose("Export saves")]);

  const clean = await openGame(await (await browser.newContext()).newPage());
  await clean.choose("Settings");
  const [chooser] = await Promise.all([
    clean.page.waitForEvent("filechooser"),
    clean.page.getByRole("button", { name: "Import" }).press("Enter"),
  ]);
  await chooser.setFiles(await download.path());
  await clean.choose(/^OK/);
  await clean.choose("Back");
  await clean.choose("Replays");
  await expect(clean.page.getByRole("dialog")).toContainText(timeOf(flatOut));
  await clean.page.context().close();
});

test("a record can be deleted from Replays", async ({ game }) => {
  await race(game);
  await game.ticks(400);
  for (const name of ["Courses", "Back", "Replays", /^Delete/, /^Delete$/]) await game.choose(name);
  await game.reload();
  await expect(game.page.getByRole("dialog")).toContainText(
    "The runs that set your records will be kept here",
  );
});

test("from disk a run is shared as a code that another copy opens, and a hosted game gives a link", async ({
  game,
  context,
}) => {
  const shared = async (each) => {
    await each.choose("Share");
    return each.page.getByRole("textbox", { name: "Link" }).inputValue();
  };
  await game.give("paste", writeLink(theirs));
  const code = await shared(game);
  expect(code).toMatch(/^hangtime#run[\w.]+$/);
  await expect(game.page.getByRole("dialog")).toContainText("pastes the code into Replays");

  const host = "https://games.example/hangtime/";
  await context.route(host, (route) => route.fulfill({ path: new URL(GAME_URL).pathname }));
  const friend = await openGame(await context.newPage(), host);
  await friend.give("paste", code);
  expect(await shared(friend)).toBe(code.replace("hangtime", host));
  await expect(friend.page.getByRole("button", { name: "Copy link" })).toBeFocused();
});

test("a run whose link is too long for chat offers its file first", async ({ game }) => {
  const inputs = Array.from({ length: 3000 }, (_, i) => ({ ticks: 1, throttle: Math.sin(i * i) }));
  await game.give("paste", JSON.stringify({ course: { ...course, finish: undefined }, inputs }));
  await game.choose("Share");
  await expect(game.page.getByRole("dialog")).toContainText("too long for most chat programs");
  await expect(game.page.getByRole("button", { name: "Save replay file" })).toBeFocused();
});
