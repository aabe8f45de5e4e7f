import { advance, hover, isFinished, toCommand } from "hangtime/modes";
import { forecastLanding, wrapAngle } from "hangtime/vehicles";
import { describe, expect, test } from "vitest";
import { project } from "../../render/perspective.ts";
import { createChase } from "./camera.ts";

const SCREENS = [
  [1280, 720],
  [360, 740],
  [568, 280],
];
const TICKS_A_FRAME = 4;

/** Yields each frame of a ride, on each screen. */
function* film(setup, commandFor, ticks) {
  const run = hover.create(setup);
  const command = commandFor(run);
  const chases = SCREENS.map(() => createChase(run, run.player, run.sea.heightAt));
  const placementOf = (entity) =>
    Object.fromEntries(Object.entries(run.stores.Transform).map(([name, column]) => [name, column[entity]]));
  while (run.tick < ticks && !isFinished(run)) {
    const seconds = run.tick === 0 ? Infinity : TICKS_A_FRAME * run.dt;
    for (let i = 0; i < TICKS_A_FRAME; i++) advance(run, command());
    const [time, landing] = [run.tick * run.dt, forecastLanding(run.site, run.player)];
    for (const [i, [width, height]] of SCREENS.entries()) {
      const camera = chases[i]({ width, height, seconds, time, placementOf }, landing);
      const sees = ({ x, y, z }) => {
        const at = project(camera, x, y, z);
        return at.depth > 1 && at.x > 0 && at.x < width && at.y > 0 && at.y < height;
      };
      const clearance = camera.y - run.sea.heightAt(camera.x, camera.z, time);
      yield { tick: run.tick, width, camera, bike: placementOf(run.player), landing, sees, clearance };
    }
  }
}

const faultsIn = (frames, isFault) => frames.filter(isFault).map(({ tick, width }) => [tick, width]);

describe.each(hover.courses.filter(({ course }) => course.tune === "air"))("on $id", ({ course }) => {
  test("the camera shows the bike and its landing, and is steady through every trick", () => {
    const frames = [...film({ course }, hover.autopilot, 30 * 120)];
    expect(faultsIn(frames, ({ sees, bike, landing = bike }) => !sees(bike) || !sees(landing))).toEqual([]);
    const before = (i) => frames[i - SCREENS.length].camera;
    const isUpsideDown = ({ pitch, roll }) => Math.abs(pitch) > 2 || Math.abs(roll) > 2;
    const swings = frames.flatMap(({ bike, camera }, i) =>
      isUpsideDown(bike) ? [camera.tilt - before(i).tilt, wrapAngle(camera.heading - before(i).heading)] : [],
    );
    expect(swings.length).toBeGreaterThan(0);
    expect(Math.max(...swings.map(Math.abs))).toBeLessThan(0.06);
  });
});

test("the camera stays out of the land, and on a bike that backs into a cliff", () => {
  const islands = [{ x: 0, z: -42, heading: Math.PI / 2, length: 200, radius: 30, cliff: 30, height: 40 }];
  const setup = { course: { mode: "hover", tune: "air", islands } };
  const frames = [...film(setup, () => () => toCommand({ throttle: -1 }), 1200)];
  expect(Math.min(...frames.map(({ camera }) => camera.z))).toBeLessThan(-10);
  expect(
    faultsIn(frames, ({ clearance, sees, bike, camera }) => clearance < 0.5 || camera.y > 15 || !sees(bike)),
  ).toEqual([]);
});
