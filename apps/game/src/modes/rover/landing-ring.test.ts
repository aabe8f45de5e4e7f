import { CLEAN_QUALITY, play, rover } from "hangtime/modes";
import { expect, test, vi } from "vitest";
import { createLand } from "./land.ts";
import { landingOf, outlookOf } from "./landing-ring.ts";
import { paletteOf } from "./palette.ts";

// Pixi reads this as it loads, and Node 20 has none.
vi.hoisted(() => vi.stubGlobal("navigator", { userAgent: "" }));

const PLAIN = { mode: "rover", tune: "air" };

/** What the ring said on the last tick of a hop in which `input` was held for a while, and how the hop ended. */
function hop(ticks, input, course = PLAIN) {
  const inputs = [{ ticks: 1, hop: true }, { ticks: 70 }, { ticks, ...input }, { ticks: 400 }];
  let [said, was] = [];
  play({ mode: rover, setup: { course, start: { speed: 20 } }, inputs }, (run) => {
    const end = run.events.find(({ type }) => type === "land" || type === "crash");
    if (end?.type === "crash" || end?.crater) was = "bad";
    else if (end) was = end.perfect ? "perfect" : end.quality >= CLEAN_QUALITY ? "clean" : "rough";
    const landing = landingOf(run, run.player, {});
    if (run.stores.Airborne.on[run.player])
      said = outlookOf(run, run.player, createLand(run, paletteOf(course)), landing);
  });
  return [said, was];
}

test("the ring says how a landing will go", () => {
  expect(hop(1, {})).toEqual(["perfect", "perfect"]);
  expect(hop(18, { throttle: 1 })).toEqual(["clean", "clean"]);
  expect(hop(60, { throttle: -1 })).toEqual(["rough", "rough"]);
  expect(hop(200, { drift: true })).toEqual(["bad", "bad"]);
  expect(hop(1, {}, { ...PLAIN, craters: [[0, 40, 25]] })).toEqual(["bad", "bad"]);
});
