import { advance, bmx, isFinished } from "hangtime/modes";
import { expect, test } from "vitest";
import { pumpingOf, surfaceOf } from "./readings.ts";
import { createBmxSoundtrack } from "./soundtrack.ts";

/** Rides a course that has a loop, pads and rings, and notes what sounded on each tick. */
function listen() {
  const { course } = bmx.courses.find((each) => each.course.loops && each.course.pads && each.course.rings);
  const run = bmx.create({ course });
  const { player, stores } = run;
  const ticks = [];
  let notes = [];
  const soundtrack = createBmxSoundtrack(run, player, {
    play: (...played) => notes.push(...played),
    drone: (timbre) => ({ set: (gain) => ticks.at(-1).drones.push({ timbre, gain }) }),
  });
  const heard = new Map();
  for (const autopilot = bmx.autopilot(run); !isFinished(run); ) {
    advance(run, autopilot());
    const air = stores.Airborne.on[player] * stores.Airborne.seconds[player];
    ticks.push({
      air,
      isPumping: pumpingOf(run, player) > 0,
      isOnPad: surfaceOf(run, player) === "pads",
      drones: [],
    });
    soundtrack.update();
    for (const event of run.events) {
      notes = [];
      soundtrack.onEvent(event);
      if (notes.length > 0) heard.set(event.type, JSON.stringify(notes));
    }
  }
  return { ticks, heard };
}

const { ticks, heard } = listen();
const loudness = ({ drones }, wanted) =>
  drones.reduce((sum, { timbre, gain }) => sum + (timbre === wanted ? gain : 0), 0);

test("a pop, a grab, a ring, a loop and a longer chain each have a sound of their own", () => {
  const sounds = ["pop", "grab", "ring", "loop", "score"].flatMap((type) => heard.get(type) ?? []);
  expect(new Set(sounds).size).toBe(5);
});

test.each([
  ["isPumping", "triangle"],
  ["isOnPad", "square"],
])("a drone sounds exactly while the rider %s", (state, timbre) => {
  expect(ticks.some((tick) => tick[state])).toBe(true);
  expect(ticks.filter((tick) => loudness(tick, timbre) > 0 !== tick[state])).toEqual([]);
});

test("the wind is far louder late in a long flight than early in it", () => {
  const late = ticks.findIndex(({ air }) => air > 1.5);
  expect(loudness(ticks[late], "noise")).toBeGreaterThan(loudness(ticks[late - 120], "noise") + 0.15);
});
