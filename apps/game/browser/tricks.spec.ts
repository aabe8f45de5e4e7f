// Everything that the BMX's air tune can do, with one device alone.
import { expect } from "@playwright/test";
import { advance, bmx, bmxAutopilot, elapsedTicks, isFinished, toCommand, toInput } from "hangtime/modes";
import { GRABS } from "hangtime/vehicles";
import { BMX_CONTROLS } from "../src/modes/bmx/controls.ts";
import { landingOf, pumpingOf } from "../src/modes/bmx/readings.ts";
import { formatCount, formatTime } from "../src/widgets/format.ts";
import { GAME_URL, openGame, PHONE, test } from "./game.ts";
import { actionsFor, onKeys, onPad, onTouch } from "./hands.ts";

const { id, course } = bmx.courses.find((each) => each.course.tune === "air");
const UPRIGHT = { ...PHONE, viewport: { width: 320, height: 568 } };
const PLAYERS = [
  ["keys", onKeys, {}],
  ["a pad", onPad, {}],
  ["two thumbs on a phone held upright", onTouch, UPRIGHT],
  ["two thumbs on a phone held sideways", onTouch, { ...PHONE, viewport: { width: 568, height: 280 } }],
];

/** The autopilot pumps, pops and flips. Each flight begins with the next grab that has not been landed. */
function planTricks() {
  const run = bmx.create({ course });
  const { Airborne, Bmx } = run.stores;
  const { player } = run;
  const autopilot = bmxAutopilot(run, { grabs: false, turns: 1, spare: 0.2 });
  const [holds, done] = [[], new Set()];
  function wish() {
    const input = toInput(autopilot());
    const grab = GRABS.findIndex((name) => !done.has(name));
    const hasTime = Airborne.seconds[player] > 0.05 && landingOf(run, player)?.seconds > 0.7;
    if (grab < 0 || !hasTime || Bmx.grabbed[player] > 0) return input;
    return { throttle: Bmx.grab[player] > 0 ? input.throttle : grab - 1, hop: true };
  }
  while (!isFinished(run) && run.tick < 9000) {
    // A trigger is read on every fourth tick.
    const input = run.tick % 4 === 0 ? wish() : holds.at(-1);
    const { throttle = 0, hop = false } = input;
    if (holds.at(-1)?.throttle !== throttle || holds.at(-1)?.hop !== hop)
      holds.push({ ticks: 0, throttle, hop });
    holds.at(-1).ticks++;
    advance(run, toCommand({ throttle, hop }));
    if (throttle > 0 && pumpingOf(run, player) > 0) done.add("pump");
    for (const { type, turns, grabs = [] } of run.events)
      for (const trick of [...grabs, ...(type === "pop" ? ["pop"] : []), ...(turns > 0 ? ["flip"] : [])])
        done.add(trick);
  }
  return { run, holds, done };
}

/** Runs in the page. */
function collectCallouts() {
  window.callouts = "";
  const callout = document.querySelector(".callout");
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) window.callouts += addedNodes[0]?.textContent.toLowerCase() ?? "";
  }).observe(callout, { childList: true });
}

for (const [name, pickUp, options] of PLAYERS) {
  test.describe(`with ${name}`, () => {
    test.use({ ...options, reducedMotion: "reduce" });

    test("a rider pumps, pops, flips and does every grab, for the time and score that Node gets", async ({
      page,
    }) => {
      const { run, holds, done } = planTricks();
      expect([...done].sort()).toEqual(["pump", "pop", "flip", ...GRABS].sort());
      const game = await openGame(page, `${GAME_URL}#ride/${id}`);
      await game.stopDrawing();
      await page.evaluate(collectCallouts);
      const hands = pickUp(game, BMX_CONTROLS);
      for (const hold of holds) {
        await hands.hold(actionsFor(BMX_CONTROLS, hold));
        await game.ticks(hold.ticks);
      }
      await hands.hold([]);
      await game.ticks(80);
      const results = page.getByRole("dialog", { name: course.name });
      await expect(results).toContainText(formatTime(elapsedTicks(run)));
      await expect(page.locator(".gauges")).toContainText(
        `Score${formatCount(run.stores.Race.score[run.player])}Chain`,
      );
      const callouts = await page.evaluate(() => window.callouts);
      for (const trick of [...GRABS, "flip"]) expect(callouts).toContain(trick);
    });
  });
}

test.describe("on a phone", () => {
  test.use(UPRIGHT);

  test("a classic course has no Pump, and keeps the whole right half for Pedal", async ({ page }) => {
    await openGame(page, `${GAME_URL}#ride/${bmx.courses[0].id}`);
    const pedal = await page.getByRole("button", { name: "Pedal", exact: true }).boundingBox();
    expect(pedal).toMatchObject({ x: 160, width: 160 });
    await expect(page.getByText("Pump")).toHaveCount(0);
  });
});
