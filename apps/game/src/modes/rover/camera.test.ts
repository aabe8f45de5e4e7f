import { play, rover } from "hangtime/modes";
import { expect, test, vi } from "vitest";
import { project } from "../../render/perspective.ts";
import { createChase, targetOf } from "./camera.ts";
import { createLand } from "./land.ts";
import { landingOf } from "./landing-ring.ts";
import { paletteOf } from "./palette.ts";

// Pixi reads this as it loads, and Node 20 has none.
vi.hoisted(() => vi.stubGlobal("navigator", { userAgent: "" }));

const SCREENS = [
  [1280, 720],
  [320, 568],
  [568, 280],
];
const FIELDS = ["x", "y", "z", "heading", "pitch", "roll"];
const placementOf = ({ stores, player }) =>
  Object.fromEntries(FIELDS.map((field) => [field, stores.Transform[field][player]]));

test.each(["skylight", "the-ice-mine"])(
  "on %s the camera stays out of the ground, steady, and with the rover and its landing in view",
  (id) => {
    const { course } = rover.courses.find((each) => each.id === id);
    const land = createLand(rover.create({ course }), paletteOf(course));
    const chases = SCREENS.map(() => createChase(land.heightAt, false));
    const faults = new Set();
    const tilts = [];
    let landings = 0;
    play({ mode: rover, setup: { course }, inputs: "autopilot" }, (run) => {
      if (run.tick % 4 > 0) return;
      const seconds = tilts.length > 0 ? 1 / 30 : Infinity;
      const placement = placementOf(run);
      const landing = landingOf(run, run.player, placement);
      for (const [i, [width, height]] of SCREENS.entries()) {
        const camera = chases[i]({ width, height, seconds }, targetOf(run, run.player, placement, landing));
        const shows = (point) => {
          const { x, y, depth } = project(camera, point.x, point.y, point.z);
          return depth > 0 && x > 0 && x < width && y > 0 && y < 0.9 * height;
        };
        if (camera.y < land.heightAt(camera.x, camera.z) + 1) faults.add("in the ground");
        if (!shows(placement)) faults.add(`no rover at ${width}`);
        if (landing && !shows(landing)) faults.add(`no landing at ${width}`);
        if (Math.abs(camera.tilt - (tilts[i] ?? camera.tilt)) > 0.06) faults.add(`a jerk at ${width}`);
        tilts[i] = camera.tilt;
      }
      if (landing) landings++;
    });
    expect([[...faults], landings > 100]).toEqual([[], true]);
  },
);
