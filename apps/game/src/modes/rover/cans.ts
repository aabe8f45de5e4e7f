import type { RoverRun } from "hangtime/modes";
import { roverHasMet, TAU } from "hangtime/vehicles";
import type { Point3 } from "../../render/perspective.ts";
import { lathe, rod, type Vector, withTraits } from "../../render/world/facets.ts";
import type { Marks } from "../../render/world/marks.ts";
import { createModel } from "../../render/world/model.ts";
import { createNearby } from "../../render/world/nearby.ts";
import type { Sprites } from "../../render/world/sprites.ts";
import type { World } from "../../render/world/world.ts";
import { drape } from "./drape.ts";
import type { Land } from "./land.ts";
import { FUEL, WHITE } from "./palette.ts";

const SIGHT = 320;
const MOST = 16;
/** A can this far off the ground hangs in a hoop, to be flown through (m). */
const HANGING = 2.5;
const HOOP = { radius: 2.7, sides: 18 };
const GLOW = { softness: 1, glow: 1 };

/** Each has a beam of light: up from one on the ground, and down to the ground from one that hangs. */
export function createCans(
  world: World,
  { course, site }: RoverRun,
  followed: number,
  land: Land,
): (marks: Marks, sprites: Sprites, camera: Point3, time: number) => void {
  const drum = createModel(world, [
    ...withTraits(
      lathe(
        [0, 0, 0],
        [
          [-0.5, 0.5],
          [0.5, 0.5],
        ],
        FUEL,
      ),
      { glows: true },
    ),
    ...[-1, 1].flatMap((end) =>
      lathe(
        [0, 0, 0],
        [
          [0.42 * end, 0.58],
          [0.66 * end, 0.58],
          [0.82 * end, 0.25],
        ],
        WHITE,
      ),
    ),
  ]);
  const onHoop = (i: number): Vector => [
    HOOP.radius * Math.sin((TAU * i) / HOOP.sides),
    HOOP.radius * Math.cos((TAU * i) / HOOP.sides),
    0,
  ];
  const rim = Array.from({ length: HOOP.sides }, (_, i) => rod(onHoop(i), onHoop(i + 1), 0.11, FUEL)).flat();
  const hoop = createModel(world, withTraits(rim, { glows: true }), { castsShadow: false });
  const nearby = createNearby(
    (course.cans ?? []).map(([x, z, y], id) => ({ x, y, z, id })),
    SIGHT,
    MOST,
  );
  return (marks, sprites, camera, time) => {
    drum.clear();
    hoop.clear();
    for (const { x, y, z, id } of nearby(camera)) {
      if (roverHasMet(site, followed, id)) continue;
      const floor = land.heightAt(x, z);
      const at = { x, y: (y ?? floor + 1) + 0.25 + 0.15 * Math.sin(2.4 * time + id), z };
      const isHanging = at.y - floor > HANGING;
      drum.add({ ...at, heading: time + id, roll: 0.3 });
      if (isHanging) hoop.add({ ...at, heading: Math.atan2(x - camera.x, z - camera.z) });
      sprites.add(at, 2.4, FUEL, 0.45, GLOW);
      sprites.add(at, isHanging ? 0.2 : 0.45, FUEL, 0.55, {
        ...GLOW,
        tail: { x: 0, y: isHanging ? floor - at.y : 11, z: 0 },
      });
      if (Math.hypot(x - camera.x, z - camera.z) < SIGHT / 2)
        drape(marks, land, at, FUEL, [
          [0, 0.5],
          [isHanging ? 1.5 : 3.2, 0],
        ]);
    }
  };
}
