// Most steps meet nothing. Each rover remembers a disc in which that is certain, and searches only on leaving it.
import { gather } from "../obstacles/tree.ts";
import type { Rover } from "./components.ts";
import { type RoverSite, roverHasMet } from "./site.ts";

/** The largest disc worth proving (m). */
const WIDEST = 12;
/** Kept between the disc and anything that the rover could meet (m). */
const MARGIN = 1e-3;

/** Whether everything within `depth` of a place is inside the rover's disc. */
export function isDeepInDisc(Rover: Rover, rover: number, x: number, z: number, depth: number): boolean {
  const dx = x - Rover.clearX[rover];
  const dz = z - Rover.clearZ[rover];
  const spare = Rover.clearRadius[rover] - depth;
  return spare > 0 && dx * dx + dz * dz < spare * spare;
}

/** Whether the leg certainly meets no can, crater or boulder. No disc is kept among obstacles that may change. */
export function isLegClear(site: RoverSite, rover: number): boolean {
  const {
    components: { Rover },
    leg,
  } = site;
  if (isDeepInDisc(Rover, rover, leg.x, leg.z, leg.length)) return true;
  if (leg.length >= WIDEST || site.around.obstacles) return false;
  measureClearance(site, rover);
  return Rover.clearRadius[rover] > leg.length;
}

function measureClearance(site: RoverSite, rover: number): void {
  const { components, route, leg } = site;
  const { Rover, RoverStats } = components;
  const { length, reach } = leg;
  let clear = WIDEST + MARGIN;
  leg.length = 0;
  leg.reach = reach + clear;
  const count = gather(route.tree, leg);
  leg.length = length;
  leg.reach = reach;
  for (let i = 0; i < count && clear > length; i++) {
    const object = route.tree.found[i];
    let radius = route.radius[object];
    if (route.kind[object] === "boulder") radius += RoverStats.bodyRadius[rover];
    else if (roverHasMet(site, rover, object)) continue;
    else if (route.kind[object] === "can") radius = RoverStats.pickupRadius[rover];
    const dx = route.x[object] - leg.x;
    const dz = route.z[object] - leg.z;
    clear = Math.min(clear, Math.sqrt(dx * dx + dz * dz) - radius);
  }
  Rover.clearX[rover] = leg.x;
  Rover.clearZ[rover] = leg.z;
  // A search that stopped early has proved nothing.
  Rover.clearRadius[rover] = clear > leg.length ? clear - MARGIN : 0;
}
