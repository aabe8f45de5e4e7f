// One short journey in each of the other two engines. Keys are real presses, and frames are run by hand as in Chromium.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { bmx, elapsedTicks, hover, isFinished, rover, writeLink, writeReplayFile } from "hangtime/modes";
import { PLAYER } from "../src/render/colour.ts";
import { formatTime } from "../src/widgets/format.ts";
import { finishSaving, GAME_URL, stopDrawing, takeOverFrames, test } from "./game.ts";
import { addPixelCounter } from "./pixels.ts";
import { planRide } from "./plan.ts";
import { servePage } from "./serve.ts";
import { finishSprint, sprintAt } from "./sprint.ts";
import { openFirefox, openWebKit, withBrowser } from "./webdriver.ts";

/** Runs in the page. */
function keepErrors() {
  window.errors = [];
  addEventListener("error", ({ message }) => window.errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.errors.push(String(reason)));
}

/** WebDriver cannot run a script before a page's own, so the page is served with these at its head. */
function pageUnderTest() {
  const scripts = `<script>(${takeOverFrames})(); (${keepErrors})();</script>`;
  return readFileSync(new URL(GAME_URL), "utf8").replace("</title>", () => `</title>${scripts}`);
}

function playerAt(send) {
  const run = (script, ...args) =>
    send("ExecuteScript", { script: `return (${script})(...arguments)`, args });
  const text = () =>
    run(() => {
      window.runFrames([0]);
      return `${document.querySelector("main").textContent}${window.errors.map((error) => `\nUncaught ${error}`)}`;
    });
  return {
    run,
    async sees(...wanted) {
      await expect(async () => {
        const shown = await text();
        for (const each of wanted) expect(shown).toContain(each);
      }).toPass({ timeout: 60_000 });
      expect(await text()).not.toContain("Uncaught");
    },
    choose: (name) =>
      run((label) => {
        [...document.querySelectorAll("button")]
          .find(({ textContent }) => textContent.includes(label))
          .click();
        window.runFrames([0]);
      }, name),
    key: (type, value) =>
      send("PerformActions", { actions: [{ type: "key", id: "keys", actions: [{ type, value }] }] }),
    ticks: (count) => run((length) => window.runFrames(Array(length / 4).fill(1000 / 30 + 1e-6)), count),
  };
}

/** A backup with one record in it, exported from Chromium. */
async function backupFrom(game) {
  await game.stopDrawing();
  await game.give("drop", writeReplayFile(sprintAt(0.5)));
  await game.choose("Race this run");
  await finishSprint(game);
  await game.reopen();
  await game.choose("Settings");
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.choose("Export")]);
  return readFileSync(await download.path(), "utf8");
}

async function rideFirstCourse(player) {
  const limit = ({ throttle = 0 }) => ({ throttle: Math.round(throttle) });
  const { holds, run } = planRide(bmx, { course: bmx.courses[0].course }, { every: 12, limit });
  expect(isFinished(run)).toBe(true);
  await player.run(() => Object.assign(location, { hash: "ride/first-air" }) && 0);
  await player.sees("to ride");
  const picture = await player.run(() => {
    window.runFrames([0]);
    return document.querySelector("canvas").toDataURL().length;
  });
  expect(picture).toBeGreaterThan(50_000);
  await player.run(stopDrawing);
  for (const { throttle, ticks } of holds) {
    const key = { 1: "d", "-1": "a" }[throttle];
    if (key) await player.key("keyDown", key);
    await player.ticks(4 * Math.ceil(ticks / 4));
    if (key) await player.key("keyUp", key);
  }
  await player.ticks(120);
  return formatTime(elapsedTicks(run));
}

async function seeVehicle(player, course) {
  await player.run((id) => Object.assign(location, { hash: `ride/${id}` }) && 0, course.id);
  await player.sees(course.course.name);
  await player.run(addPixelCounter);
  const [orange, error] = await player.run(
    (colour) => [
      window.readPicture()([colour], 50),
      document.querySelector("canvas").getContext("webgl2").getError(),
    ],
    PLAYER,
  );
  expect([course.id, orange > 20, error]).toEqual([course.id, true, 0]);
}

for (const [name, open] of Object.entries({ Firefox: openFirefox, WebKitGTK: openWebKit })) {
  test(`in ${name} the 3D modes are drawn, a ride is finished and kept, a link opens and a backup is imported`, async ({
    game,
  }, { outputDir }) => {
    const backup = await backupFrom(game);
    const journey = async (send, origin) => {
      const player = playerAt(send);
      await send("Navigate", { url: origin });
      await player.sees("Spokes");
      for (const mode of [rover, hover]) await seeVehicle(player, mode.courses[0]);
      const time = await rideFirstCourse(player);
      await player.sees(time, "Retry");

      await player.run(finishSaving);
      await send("Refresh");
      await player.sees(`Ghost ${time}`);

      await send("Navigate", { url: writeLink(sprintAt(0.5), { base: `${origin}/shared` }) });
      await player.sees("Sprint", formatTime(sprintAt(0.5).result.ticks), "Verified");

      await send("Navigate", { url: origin });
      await player.sees("Spokes");
      await player.run((text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "saves.json"));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
      }, backup);
      await player.sees("OK");
      await player.choose("OK");
      await player.choose("Replays");
      await player.sees("First Air", time, "Sprint", formatTime(sprintAt(1).result.ticks));
    };
    await servePage(pageUnderTest(), {}, (origin) =>
      withBrowser(open, outputDir, (send) => journey(send, origin)),
    );
  });
}
