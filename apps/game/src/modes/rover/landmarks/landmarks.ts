import type { RoverRun } from "hangtime/modes";
import type { Facet } from "../../../render/world/facets.ts";
import { createModel } from "../../../render/world/model.ts";
import type { World } from "../../../render/world/world.ts";
import { beside, type Spot } from "../drape.ts";
import type { Land } from "../land.ts";
import { LAMP, STEEL } from "../palette.ts";
import { mast, type Site } from "./kit.ts";
import { base, SIGHTS } from "./sights.ts";

/** Between the lit masts of a route whose landmark is its beacons (m). */
const BEACON_SPACING = 70;

/** The route's own landmark, and the base at its end. */
export function buildLandmarks(world: World, { course: { landmark, length } }: RoverRun, land: Land): void {
  function build(place: Spot & { heading: number }, size: number, shape: (site: Site) => Facet[]): void {
    const y = land.heightAt(place.x, place.z);
    const on: Site["on"] = (right, ahead, above = 0) => {
      const { x, z } = beside(place, right, ahead);
      return [right, land.heightAt(x, z) - y + above, ahead];
    };
    createModel(world, shape({ size, on })).add({ ...place, y });
  }
  if (landmark) build(landmark, landmark.size, SIGHTS[landmark.kind]);
  if (length === undefined) return;
  build(land.gateAt(length), land.gateAt(length).halfWidth, base);
  if (landmark?.kind !== "beacons") return;
  const beacon = createModel(
    world,
    mast({ size: 0, on: (x, z, above = 0) => [x, above, z] }, 0, 0, 16, STEEL, LAMP),
  );
  for (let i = 1; i * BEACON_SPACING < length; i++) {
    const gate = land.gateAt(i * BEACON_SPACING);
    const { x, z } = beside(gate, (i % 2 ? 1 : -1) * (gate.halfWidth + 5));
    beacon.add({ x, y: land.heightAt(x, z), z });
  }
}
