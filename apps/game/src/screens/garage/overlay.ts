// The unseen parts of a bike, drawn over it.
import type { HoverRun } from "hangtime/modes";
import { HOVER_CAPSULE, TAU } from "hangtime/vehicles";
import { INK } from "../../modes/hover/palette.ts";
import type { Placement } from "../../modes/view.ts";
import type { Batch } from "../../render/batch.ts";
import { type Camera, type Projected, project } from "../../render/perspective.ts";
import { disc, line } from "../../render/shapes.ts";
import { localToWorld } from "../../render/transform.ts";
import type { Vector } from "../../render/world/facets.ts";

/** Bow and stern, then port and starboard. */
const PROBE_COLOURS = [0xffe14a, 0xffe14a, 0x5cf2ff, 0x5cf2ff];
const STEPS = 36;

/** Each probe, with its ray down to the water that it read. */
export function drawProbes(
  batch: Batch,
  { stores, player }: HoverRun,
  camera: Camera,
  bike: Placement,
): void {
  for (const [i, { offset, surface }] of stores.HoverProbes.entries()) {
    const { x, y, z } =
      i < 2 ? localToWorld(bike)(0, 0, offset[player]) : localToWorld(bike)(offset[player], 0, 0);
    const [probe, foot] = [project(camera, x, y, z), project(camera, x, surface[player], z)];
    for (const [colour, rim] of [
      [INK, 1.5],
      [PROBE_COLOURS[i], 0],
    ]) {
      line(batch, probe, foot, 3 + 2 * rim, colour);
      disc(batch, probe, 0.065 * probe.scale + rim, colour);
      disc(batch, foot, 0.035 * foot.scale + rim, colour);
    }
  }
}

/** The capsule as a cage. It stays level, as it does when it bumps. */
export function drawCapsule(batch: Batch, camera: Camera, bike: Placement): void {
  const { length, radius } = HOVER_CAPSULE;
  const along = (sin: number): number => radius * sin + (Math.sign(sin) * length) / 2;
  const hoops: ((cos: number, sin: number) => Vector)[] = [
    (cos, sin) => [radius * cos, 0, along(sin)],
    (cos, sin) => [0, radius * cos, along(sin)],
    (cos, sin) => [radius * cos, radius * sin, length / 2],
    (cos, sin) => [radius * cos, radius * sin, -length / 2],
  ];
  for (const hoop of hoops) drawLoop(batch, camera, bike, hoop, 0xffffff);
}

/** A level loop round `centre`. */
export function drawLoop(
  batch: Batch,
  camera: Camera,
  centre: Placement,
  shape: (cos: number, sin: number) => Vector,
  colour: number,
): void {
  const points = Array.from({ length: STEPS + 1 }, (_, i): Projected => {
    const angle = (TAU * (i + 0.5)) / STEPS;
    const { x, y, z } = localToWorld({ ...centre, pitch: 0, roll: 0 })(
      ...shape(Math.cos(angle), Math.sin(angle)),
    );
    return project(camera, x, y, z);
  });
  for (let i = 1; i <= STEPS; i++) line(batch, points[i - 1], points[i], 4.5, INK, 0.45);
  for (let i = 1; i <= STEPS; i++) line(batch, points[i - 1], points[i], 2.2, colour);
}
