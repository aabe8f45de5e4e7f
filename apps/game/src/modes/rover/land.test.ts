import { play, rover, STRAY } from "hangtime/modes";
import { expect, test } from "vitest";
import { heightOnChunk, sampleChunk } from "../../render/world/chunk.ts";
import { createChunkTree, SMALLEST } from "../../render/world/chunk-tree.ts";
import { createLand, focusOf } from "./land.ts";
import { paletteOf } from "./palette.ts";
import { beside } from "./spot.ts";

const named = (id) => rover.courses.find((each) => each.id === id).course;
const landOf = (run) => createLand(run, paletteOf(run.course));

test.each([...rover.courses.map(({ course }) => course), rover.generate(977, "air")])(
  "wherever a rover may be on $name, the ground that is sampled is the physics' own",
  (course) => {
    const run = rover.create({ course });
    const land = landOf(run);
    const differences = [];
    for (let along = 0; along < course.length; along += 23) {
      const gate = land.gateAt(along);
      const reach = gate.halfWidth + (run.ground ? STRAY.onGround : 0);
      for (const share of [-1, -0.4, 0, 0.7, 1]) {
        const { x, z } = beside(gate, share * reach);
        differences.push(land.heightAt(x, z, 1) - run.site.terrain.heightAt(x, z));
      }
    }
    expect(new Set(differences)).toEqual(new Set([0]));
  },
);

test.each(["rille-leap", "mass-driver"])(
  "on %s the triangles under the wheels are at the rover's own height",
  (id) => {
    const course = named(id);
    const land = landOf(rover.create({ course }));
    const misses = { high: [], low: [] };
    play({ mode: rover, setup: { course }, inputs: "autopilot" }, ({ stores, player, events, tick }) => {
      const isAtLip = events.some(({ type }) => type === "launch" || type === "land");
      if (!isAtLip && (tick % 120 > 0 || stores.Airborne.on[player])) return;
      const [x, z] = [stores.Transform.x[player], stores.Transform.z[player]];
      const y = stores.Airborne.on[player] ? land.heightAt(x, z) : stores.Transform.y[player];
      const steps = sampleChunk(land, ...[x, z].map((at) => SMALLEST * Math.floor(at / SMALLEST)), SMALLEST);
      let chunk = steps.next().value;
      while (!chunk) chunk = steps.next().value;
      // The lowest quality draws near ground through every second vertex.
      for (const [level, step] of Object.entries({ high: 1, low: 2 }))
        misses[level].push(Math.abs(heightOnChunk(chunk, x, z, step) - y));
    });
    expect(misses.high.length).toBeGreaterThan(15);
    expect(Math.max(...misses.high)).toBeLessThan(0.03);
    expect(Math.max(...misses.low)).toBeLessThan(0.1);
  },
);

test("the ground under a rover is of the finest kind, whichever way it faces", () => {
  const flat = { heightAt: () => 0, colourAt: () => 0 };
  const tree = createChunkTree(flat, 1, () => {});
  for (let heading = 0; heading < 6.3; heading += 0.4) {
    const at = { x: 1000 + heading, y: 0, z: 1000 - heading, heading };
    const holds = ({ x, z, size }) => at.x >= x && at.x < x + size && at.z >= z && at.z < z + size;
    expect(tree.cover(focusOf(at), () => true).find(holds).size).toBe(SMALLEST);
  }
});
