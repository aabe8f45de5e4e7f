import type { MoonLandmark, RoverRun } from "hangtime/modes";
import { box, type Facet, lathe, moved, rod } from "../../../render/world/facets.ts";
import { createModel } from "../../../render/world/model.ts";
import type { World } from "../../../render/world/world.ts";
import type { Land } from "../land.ts";
import { DARK, LAMP, STEEL, WHITE } from "../palette.ts";
import { beside, type Spot } from "../spot.ts";
import { dish, mine, skylight } from "./hollows.ts";
import { COIL, glowing, mast, panel, RED, type Site, spire, times, truss, YELLOW } from "./kit.ts";
import { base, beacons, bridge, lander, massDriver, peak } from "./towers.ts";

type Shape = (site: Site) => Facet[];

/** Each landmark, and a smaller thing in its manner that stands all along its route. */
// biome-ignore format: a line each
const SIGHTS: Record<MoonLandmark["kind"], [landmark: Shape, wayside: Shape]> = {
  lander: [lander, (site) => panel(site, 0, 0)],
  bridge: [bridge, ({ on }) => [...truss(on(0, 0, -3), on(0, 0, 15), 1.3, RED), ...truss(on(-5, 0, 14), on(5, 0, 14), 0.9, RED)]],
  peak: [peak, (site) => mast(site, 0, 0, 10)],
  "mass-driver": [massDriver, ({ on }) => [...rod(on(0, 0, -3), on(0, 0, 14), 0.9, STEEL, 0.3), ...glowing(times(3, (i) => lathe(on(0, 0, 8 + 2 * i), [[0, 2 - 0.4 * i], [0.5, 2 - 0.4 * i]], COIL)))]],
  skylight: [skylight, ({ on }) => [...truss(on(0, 0, -3), on(0, 0, 11), 0.9, YELLOW), ...box(on(0, 0, 12), [5, 2.4, 0.8], DARK), ...glowing(box(on(0, 0, 12), [4.2, 1.6, 1], LAMP))]],
  beacons: [beacons, (site) => mast(site, 0, 0, 16, STEEL, LAMP)],
  dish: [dish, ({ on }) => [...rod(on(0, 0, -3), on(0, 0, 6), 1.2, STEEL, 0.5), ...moved(lathe([0, 0, 0], [[0, 0.5], [0.7, 3], [2.2, 5], [0.9, 2.9], [0.4, 0.15], [4.5, 0.15]], WHITE, 12), { y: 6, pitch: 0.7, heading: 0.6 })]],
  mine: [mine, ({ on }) => times(4, (i) => spire(on(Math.sin(1.7 * i), Math.cos(1.7 * i)), 13 - 2.6 * i, 1.7 * i + Math.PI))],
};

/** Between the things that stand along a route, and from the way's edge (m). */
const WAYSIDE = { spacing: 75, outside: 12 };

/** The route's own landmark, what goes with it, and the base at its end. */
export function buildLandmarks(
  world: World,
  { course: { landmark, length }, ground }: RoverRun,
  land: Land,
): void {
  function build(place: Spot & { heading: number }, size: number, shape: Shape): void {
    const y = land.heightAt(place.x, place.z);
    const on: Site["on"] = (right, ahead, above = 0) => {
      const { x, z } = beside(place, right, ahead);
      return [right, land.heightAt(x, z) - y + above, ahead];
    };
    createModel(world, shape({ size, on })).add({ ...place, y });
  }
  if (length !== undefined) build(land.gateAt(length), land.gateAt(length).halfWidth, base);
  if (!landmark || !ground) return;
  const [sight, wayside] = SIGHTS[landmark.kind];
  build(landmark, landmark.size, sight);
  const model = createModel(world, wayside({ size: 0, on: (x, z, above = 0) => [x, above, z] }));
  for (let i = 1; i * WAYSIDE.spacing < (length ?? 0); i++) {
    const gate = land.gateAt(i * WAYSIDE.spacing);
    const { x, z } = beside(gate, (i % 2 ? 1 : -1) * (gate.halfWidth + WAYSIDE.outside));
    const isClear =
      land.outsideAt(x, z) > WAYSIDE.outside / 2 &&
      Math.hypot(x - landmark.x, z - landmark.z) > WAYSIDE.spacing;
    if (isClear) model.add({ x, y: land.heightAt(x, z), z, heading: gate.heading });
  }
}
