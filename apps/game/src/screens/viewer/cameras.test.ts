import { TICKS_PER_SECOND } from "hangtime/sim";
import { lerp } from "hangtime/vehicles";
import { expect, test } from "vitest";
import { project } from "../../render/perspective.ts";
import { createOrbit, freeCamera, handlingOf, tracksideCamera } from "./cameras.ts";

/** A gully along z, with banks 6 m high. */
const floorAt = (x, z) => 6 * Math.min(1, (x / 5) ** 2) + 2 * Math.sin(z / 15);
const pathAt = (tick) => {
  const z = (20 * tick) / TICKS_PER_SECOND;
  return { x: 0, y: floorAt(0, z) + 0.5, z, heading: 0, pitch: 0, roll: 0 };
};
const frameAt = (time) => ({
  width: 800,
  height: 400,
  time,
  placementOf: () => pathAt(time * TICKS_PER_SECOND),
});

test("the trackside camera always sees the vehicle over the ground, and scrubbing finds the same shot", () => {
  const director = tracksideCamera(pathAt);
  const posts = new Set();
  for (let time = 0; time < 14; time += 0.25) {
    const camera = director(frameAt(time), 0, floorAt);
    const { x, y, z } = frameAt(time).placementOf();
    for (let along = 0; along < 0.7; along += 0.1)
      expect(lerp(camera.y, y + 0.6, along)).toBeGreaterThan(
        floorAt(lerp(camera.x, x, along), lerp(camera.z, z, along)) - 0.3,
      );
    expect(project(camera, x, y, z).x).toBeCloseTo(400, 1);
    expect(tracksideCamera(pathAt)(frameAt(time), 0, floorAt)).toEqual(camera);
    posts.add(camera.z);
  }
  expect(posts.size).toBe(4);
});

test("the free camera never goes under the ground, and moves the way that it is pushed", () => {
  const orbit = createOrbit();
  const [director, handling] = [freeCamera(orbit), handlingOf(orbit)];
  for (let i = 0; i < 20; i++) {
    handling.turn(0.1, -1);
    const camera = director(frameAt(1), 0, floorAt);
    expect(camera.y).toBeGreaterThan(floorAt(camera.x, camera.z));
  }
  handling.move(0.2, 0);
  const { x, y, z } = frameAt(1).placementOf();
  expect(project(director(frameAt(1), 0, floorAt), x, y, z).x).toBeLessThan(360);
});
