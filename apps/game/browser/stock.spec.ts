// No run passes for what it is not, wherever the page shows it.
import { expect } from "@playwright/test";
import {
  bmx,
  contestOf,
  hover,
  readScenario,
  recordReplay,
  toReplayFile,
  writeLink,
  writeReplayFile,
} from "hangtime/modes";
import { RUNS } from "../src/storage/saved-run.ts";
import { formatTime } from "../src/widgets/format.ts";
import { openGame, stopDrawing, test } from "./game.ts";
import { finishSprint, sprint, sprintAt } from "./sprint.ts";

test.beforeEach(({ page }) => page.addInitScript(stopDrawing));

const viewer = ({ page }) => page.getByRole("region", { name: "Replay" });
const dialog = ({ page }) => page.getByRole("dialog");
const tag = ({ page }) => page.locator(".tag");
const rows = ({ page }, name) => page.getByRole("list", { name }).getByRole("listitem");
const lit = ({ page }) => page.locator(".headline .medal, .ladder li:not(.missed)");
const timeOf = (replay) => formatTime(replay.result.ticks);
const flatOut = (setup) => recordReplay(readScenario({ inputs: [{ ticks: 9000, throttle: 1 }], ...setup }));

async function showReplays(game) {
  await game.page.goto(`${game.page.url().split("#")[0]}#replays`);
  await game.page.getByRole("dialog", { name: "Replays" }).waitFor();
}

const firstAir = bmx.courses[0].course;
const pond = {
  mode: "hover",
  name: "Pond",
  laps: 1,
  gates: [20, 40].map((z) => ({ x: 0, z, heading: 0, width: 60 })),
};

for (const [difference, setup] of [
  ["the start is changed (x", { course: "first-air", start: { x: firstAir.finish - 5 } }],
  ["the course is not the built-in First Air", { course: { ...sprint, name: "First Air" } }],
  ["the stats are changed (gravity 700)", { course: sprint, stats: { gravity: 700 } }],
]) {
  test(`where ${difference}, every screen says so, and there is no medal or record`, async ({ game }) => {
    const warning = `Not stock: ${difference}`;
    await game.give("paste", writeLink(flatOut({ ...setup, inputs: [] })));
    await expect(dialog(game)).toContainText(warning);
    await game.give("paste", writeLink(flatOut(setup)));
    await expect(viewer(game)).toContainText(warning);
    await expect(viewer(game)).not.toContainText("Verified");
    await game.choose("Race this run");
    await expect(tag(game)).toContainText(warning);
    await finishSprint(game);
    await expect(dialog(game)).toContainText("no record and no medal");
    await expect(dialog(game)).toContainText(warning);
    await game.choose("Share");
    await expect(dialog(game)).toContainText(warning);
    expect(game.page.workers()).toEqual([]);
    await game.choose("Back");
    await expect(game.page.locator(".medal")).toHaveCount(0);
    await showReplays(game);
    await expect(rows(game, "Opened").first()).toContainText(warning);
    await expect(rows(game, "Your runs")).toHaveCount(0);
  });
}

test("a test ride from part of the way along has no medals, and a practice run lights none", async ({
  game,
}) => {
  const { page } = game;
  await game.give("paste", JSON.stringify({ ...sprint, finish: 400 }));
  await game.choose("Ride");
  await page.keyboard.down("KeyD");
  await game.ticks(40);
  await page.keyboard.down("KeyZ");
  await game.ticks(5);
  await page.keyboard.up("KeyZ");
  await finishSprint(game);
  await page.getByRole("list", { name: "Medal times" }).waitFor();
  await expect(lit(game)).toHaveCount(0);

  await game.travel(-1);
  await game.choose("Edit");
  await page.mouse.move(130, 150);
  await page.keyboard.press("KeyT");
  await finishSprint(game);
  await expect(dialog(game)).toContainText("Test ride: no record and no medal");
  await expect(dialog(game)).toContainText("the start is changed");
  await expect(page.locator(".medal")).toHaveCount(0);
});

test("racing a run starts on its bike and in its event, and the record names both", async ({ game }) => {
  const { page } = game;
  const theirs = flatOut({ course: pond, bike: "sparrow" });
  const named = "Sparrow · Time trial";
  await game.give("drop", writeReplayFile(theirs));
  await expect(viewer(game)).toContainText(`Verified · ${named} · Home-made course`);
  await game.choose("Race this run");
  await expect(tag(game)).toHaveText(`Ghost ${timeOf(theirs)} · ${named}`);
  await finishSprint(game, 0, "KeyW");
  await expect(dialog(game)).toContainText(`+0.000 on the run that you raced${named}`);
  await expect(page.locator(".headline .medal")).toBeVisible();

  await game.give("paste", JSON.stringify(pond));
  await expect(dialog(game)).toContainText(`Your best is ${timeOf(theirs)} (${named}).`);
  await game.reopen();
  for (const name of ["Swell courses", "Time trial"]) await game.choose(name);
  await game.give("paste", JSON.stringify(pond));
  await game.choose(/^Ride$/);
  await finishSprint(game, 0, "KeyW");
  await expect(dialog(game)).toContainText("Racer · Time trial");
  await expect(dialog(game)).toContainText(`on your best of ${timeOf(theirs)} · ${named}`);
  await showReplays(game);
  await game.reload();
  await expect(rows(game, "Your runs")).toContainText([named]);
  await expect(rows(game, "Your runs").locator(".medal")).toHaveCount(1);
});

test("a tile names its record's bike, shows its stored medal at once, and says why a record has fallen", async ({
  game,
}) => {
  const { page } = game;
  const kept = [{ medal: "silver" }, { medal: "bronze", cause: "Not a record: the physics has changed." }];
  const entries = kept.map((fields, i) => {
    const scenario = { course: hover.courses[i].id, bike: "cruiser", rivals: true, inputs: "autopilot" };
    const replay = recordReplay(readScenario(scenario));
    const value = { at: 1, replay: toReplayFile(replay), checked: replay.rules, ...fields };
    return [`${RUNS.name}/${contestOf(replay)}/run${i}`, { format: 2, value }];
  });
  await page.evaluate(async (all) => {
    const request = indexedDB.open("hangtime");
    await new Promise((resolve) => request.addEventListener("success", resolve));
    const table = request.result.transaction("saves", "readwrite").objectStore("saves");
    for (const [key, entry] of all) table.put(entry, key);
  }, entries);
  // With no solver, any medal that shows is a stored one.
  await page.addInitScript(() => Object.assign(Worker.prototype, { postMessage() {} }));
  await game.reload();
  await game.choose("Swell courses");
  const [first, second] = [0, 1].map((i) => page.locator(".tile", { hasText: hover.courses[i].course.name }));
  await expect(first).toContainText("Cruiser · Race");
  await expect(first.getByRole("img", { name: "Silver medal" })).toBeVisible();
  await second.focus();
  await expect(second.getByRole("img", { name: "Bronze medal" })).toBeVisible();
  await expect(page.locator(".detail")).toContainText("Not a record: the physics has changed.");
});

test("a run under past rules is verified under them, says so, and is raced under the present ones", async ({
  game,
}) => {
  const old = recordReplay({ mode: bmx, setup: { course: sprint }, inputs: "autopilot", rules: 2 });
  await game.give("paste", writeLink(old));
  await expect(viewer(game)).toContainText("Verified · Home-made course · Under past rules");
  await game.choose("Race this run");
  await expect(tag(game)).toContainText("Under past rules");
  await finishSprint(game);
  await expect(dialog(game)).toContainText("First finish");
  await expect(dialog(game)).not.toContainText("past rules");
});

test("a rewound run is marked as a ghost, and beating it still sets a record", async ({ game }) => {
  const theirs = { ...sprintAt(0.5), practice: true };
  await game.give("paste", writeLink(theirs));
  await game.choose("Race this run");
  await expect(tag(game)).toHaveText(`Ghost ${timeOf(theirs)} · Not stock`);
  await finishSprint(game);
  await expect(dialog(game)).toContainText("First finish");
});

test("a false time is not listed in Replays", async ({ game }) => {
  const real = sprintAt(0.5);
  const result = { ...real.result, ticks: 12 };
  await game.give("drop", writeReplayFile({ ...real, result }));
  await expect(viewer(game)).toContainText("Does not match its record");
  await game.reload();
  await expect(viewer(game)).toContainText(timeOf(real));
  await showReplays(game);
  await expect(rows(game, "Opened")).toContainText([timeOf(real)]);
  await expect(rows(game, "Opened")).toHaveCount(1);
});

test("Retry keeps a raced ghost until it is beaten, and then rides with the new best", async ({ game }) => {
  const theirs = sprintAt(0.9);
  await game.give("paste", writeLink(theirs));
  await game.choose("Race this run");
  await finishSprint(game, 60);
  await game.choose("Retry");
  await expect(tag(game)).toHaveText(`Ghost ${timeOf(theirs)}`);
  await finishSprint(game);
  await game.choose("Retry");
  await expect(tag(game)).toHaveText(`Ghost ${timeOf(sprintAt(1))}`);
  await game.reload();
  await expect(tag(game)).toHaveText(`Ghost ${timeOf(sprintAt(1))}`);
});

test("a finish is judged against a record that another tab set during the ride", async ({
  game,
  context,
}) => {
  const other = await openGame(await context.newPage());
  await other.stopDrawing();
  for (const each of [game, other]) {
    await each.give("paste", JSON.stringify(sprint));
    await each.choose("Ride");
  }
  await finishSprint(other);
  await other.reload();
  await finishSprint(game, 30);
  await expect(dialog(game)).toContainText(`on your best of ${timeOf(sprintAt(1))}`);
});

test("a run of several seats opens in the viewer, and any seat can be followed and raced", async ({
  game,
}) => {
  const inputs = [1, 0.5].map((throttle, seat) => ({ seat, ticks: 9000, throttle }));
  const both = recordReplay(readScenario({ course: sprint, seats: 2, inputs }));
  await game.give("paste", writeLink(both));
  await game.ticks(60);
  await expect(viewer(game)).toContainText(timeOf(sprintAt(1)));
  const fast = Number(await game.reading("Speed"));
  await game.choose("Seat 1");
  expect(await game.clock()).toBe(formatTime(60));
  expect(Number(await game.reading("Speed"))).toBeLessThan(fast);
  await game.reload();
  await expect(viewer(game)).toContainText(timeOf(sprintAt(0.5)));
  await game.choose("Race this run");
  await expect(tag(game)).toHaveText(`Ghost ${timeOf(sprintAt(0.5))}`);
  await finishSprint(game);
  await expect(dialog(game)).toContainText("First finish");
});
