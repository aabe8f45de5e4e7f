// Most steps meet nothing. Each rover remembers a disc in which that is certain, and searches only on leaving it.
import { NONE } from "../obstacles/tree.ts";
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
  const { boxes, links, root, stack } = route.tree;
  const { x, z, length, reach } = leg;
  let clear = WIDEST + MARGIN;
  // Not `gather`, since this search narrows as it goes.
  for (let node = root, waiting = 0; node !== NONE && clear > length; ) {
    const apart =
      Math.abs(boxes[4 * node + 1] - z) - boxes[4 * node + 3] > clear + reach ||
      Math.abs(boxes[4 * node] - x) - boxes[4 * node + 2] > clear + reach;
    const object = links[2 * node + 1];
    if (!apart && links[2 * node] !== NONE) {
      stack[waiting++] = object;
      node = links[2 * node];
      continue;
    }
    node = waiting > 0 ? stack[--waiting] : NONE;
    if (apart) continue;
    let radius = route.radius[object];
    if (route.kind[object] === "boulder") radius += RoverStats.bodyRadius[rover];
    else if (roverHasMet(site, rover, object)) continue;
    else if (route.kind[object] === "can") radius = RoverStats.pickupRadius[rover];
    const dx = route.x[object] - x;
    const dz = route.z[object] - z;
    clear = Math.min(clear, Math.sqrt(dx * dx + dz * dz) - radius);
  }
  Rover.clearX[rover] = x;
  Rover.clearZ[rover] = z;
  // A search that stopped early has proved nothing.
  Rover.clearRadius[rover] = clear > length ? clear - MARGIN : 0;
}
