import { expect } from "@playwright/test";
import {
  advance,
  hover,
  readScenario,
  recordReplay,
  toCommand,
  writeLink,
  writeReplayFile,
} from "hangtime/modes";
import { formatTime } from "../src/widgets/format.ts";
import { GAME_URL, openGame, PHONE, test } from "./game.ts";

test.use({ viewport: { width: 400, height: 300 } });

const gate = (z, x = 0) => ({ x, z, heading: 0, width: 20 });

/** Opens a short course of the test's own, by way of a link to a run on it. */
async function raceOn(page, course, inputs) {
  const replay = recordReplay(
    readScenario({ course: { mode: "hover", laps: 1, ...course }, rivals: true, inputs }),
  );
  const game = await openGame(page, writeLink(replay, { base: GAME_URL }));
  await game.choose("Race this run");
  return { game, replay };
}

test("a race on keys ends at the very time that Node computes, with a place", async ({ page }) => {
  const course = { waves: hover.courses[0].course.waves, gates: [gate(30), gate(70)] };
  const { game, replay } = await raceOn(page, course, [{ ticks: 900, throttle: 1, lean: 1 }]);
  await page.keyboard.down("KeyW");
  await page.keyboard.down("ArrowUp");
  await game.countDown();
  await game.ticks(replay.result.ticks + 80);
  await expect(page.locator("tr.own")).toContainText(formatTime(replay.result.ticks));
  await expect(page.locator(".final")).toHaveText(/^[1-5](st|nd|rd|th)$/);
});

test("a skipped gate is called out, counts for nothing, and the last gate is a key away", async ({
  page,
}) => {
  const { game } = await raceOn(page, { gates: [gate(8), gate(24, 20), gate(40)] }, "autopilot");
  await page.keyboard.down("KeyW");
  await game.countDown();
  await game.ticks(260);
  await expect(page.locator(".callout")).toContainText("Missed a gate");
  await game.ticks(120);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.keyboard.up("KeyW");
  await page.keyboard.press("KeyC");
  await game.ticks(4);
  expect(await game.reading("km/h")).toBe("0");
});

test("a time trial has no place, and a pad drives it and drifts to a turbo", async ({ game }) => {
  await game.choose("Swell courses");
  await game.choose("Time trial");
  await game.choose("The Lagoon");
  await expect(game.page.locator(".reading", { hasText: "Place" })).toHaveCount(0);
  await game.pad({ buttons: { 7: 1 } });
  await game.ticks(200);
  await game.pad({ buttons: { 7: 1, 0: 1 }, axes: [1, 0, 0, 0] });
  await game.ticks(90);
  await game.pad({ buttons: { 7: 1 } });
  await game.ticks(4);
  await expect(game.page.locator(".callout")).toContainText("Mini-turbo");
});

test("off a ramp, a pump and a flip are called out and scored, and a late flip is a wipeout", async ({
  game,
  page,
}) => {
  const ramps = [{ x: 0, z: 70, heading: 0, length: 16, width: 16, height: 4 }];
  const course = { mode: "hover", tune: "air", laps: 1, ramps, gates: [gate(170)] };
  const run = hover.create({ course });
  const ticksUntil = (isThere) => {
    const from = run.tick;
    while (!isThere(run.stores)) advance(run, toCommand({ throttle: 1 }));
    return run.tick - from;
  };
  const toLip = ticksUntil(({ Transform }) => Transform.z[run.player] > 76);
  const toSplash = ticksUntil(
    ({ Transform }) => Transform.z[run.player] > 90 && Transform.y[run.player] < 6.5,
  );
  const callout = page.locator(".callout");
  async function hold(code, ticks) {
    await page.keyboard.down(code);
    await game.ticks(ticks);
    await page.keyboard.up(code);
  }
  await game.stopDrawing();
  for (const name of ["Swell courses", "Time trial"]) await game.choose(name);
  await game.give("paste", JSON.stringify(course));
  await game.choose(/^Ride$/);

  await hold("KeyW", toLip + toSplash);
  await hold("Space", 110);
  await expect(callout).toContainText("Wipeout");

  await page.keyboard.press("KeyR");
  await game.frames(0);
  await page.keyboard.down("KeyW");
  await game.ticks(toLip);
  await hold("ArrowDown", 12);
  await expect(callout).toContainText("Pump");
  await game.ticks(30);
  await hold("Space", 12);
  await game.ticks(260);
  await expect(callout).toContainText("Backflip");
  await game.ticks(400);
  await expect(page.getByRole("dialog")).toContainText(
    /Score.*Total air.*Longest flight[12]\.\d\d s.*Tricks ?1/,
  );
});

test("a race from other rules is shown without its rivals, whose rides were not recorded", async ({
  game,
}) => {
  const course = { mode: "hover", laps: 1, gates: [gate(30), gate(70)] };
  const race = recordReplay(readScenario({ course, rivals: true, inputs: "autopilot" }));
  const place = game.page.locator(".reading", { hasText: "Place" });
  await game.give("drop", writeReplayFile(race));
  await expect(place).toHaveCount(1);
  await game.give("drop", writeReplayFile({ ...race, rules: 1 }));
  await expect(game.page.locator(".transport")).toContainText("not verified");
  await expect(place).toHaveCount(0);
});

test("a rider who strays sees a red boom while there is still time to turn", async ({ game }) => {
  const course = { mode: "hover", weather: "noon", gates: [gate(-50)] };
  const stray = recordReplay(readScenario({ course, inputs: [{ ticks: 6000, throttle: 1 }] }));
  const run = hover.create(stray.setup);
  while (run.stores.Transform.z[run.player] < run.circuit.bounds.maxZ - 60)
    advance(run, stray.commands[run.tick]);
  const redPixelsAt = async (tick) => {
    await game.give("paste", writeLink(stray, { tick }));
    await expect.poll(game.clock).toBe(formatTime(tick));
    return game.page.evaluate(() => {
      window.runFrames([0]);
      const context = new OffscreenCanvas(400, 300).getContext("2d");
      context.drawImage(document.querySelector("canvas"), 0, 0);
      const { data } = context.getImageData(0, 0, 400, 300);
      const isRed = (i) => data[i] > 200 && data[i + 1] < 130 && data[i + 2] > 90;
      return data.filter((_, i) => i % 4 === 0 && isRed(i)).length;
    });
  };
  expect(await redPixelsAt(1200)).toBeLessThan(20);
  expect(await redPixelsAt(run.tick)).toBeGreaterThan(200);
});

test("the sea and the bikes come back after the WebGL context is lost", async ({ game }) => {
  await game.choose(/^Swell(?! courses)/);
  const [before, after] = await game.page.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    const picture = () => {
      window.runFrames([0]);
      return canvas.toDataURL();
    };
    const first = picture();
    const context = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    for (const [act, event] of [
      ["loseContext", "webglcontextlost"],
      ["restoreContext", "webglcontextrestored"],
    ]) {
      context[act]();
      await new Promise((resolve) =>
        canvas.addEventListener(event, () => setTimeout(resolve), { once: true }),
      );
    }
    return [first, picture()];
  });
  expect([before.length > 20_000, after === before]).toEqual([true, true]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the throttle is held for the player, until they brake", async ({ game }) => {
    await game.choose(/^Swell(?! courses)/);
    await game.touch("touchStart", { id: 1, x: 100, y: 250 });
    await game.touch("touchMove", { id: 1, x: 100, y: 215 });
    await game.countDown();
    await game.ticks(20);
    await game.touch("touchEnd", { id: 1, x: 100, y: 215 });
    await game.ticks(130);
    const speed = Number(await game.reading("km/h"));
    expect(speed).toBeGreaterThan(40);
    const { x, y } = await game.page.locator(".touch-button", { hasText: "Brake" }).boundingBox();
    await game.touch("touchStart", { id: 2, x: x + 30, y: y + 30 });
    await game.ticks(50);
    expect(Number(await game.reading("km/h"))).toBeLessThan(speed - 15);
  });
});
