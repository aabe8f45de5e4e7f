// Finding room for a hull that arrives from above: by landing, or by being placed.
import { clamp, hypot } from "../maths.ts";
import { isLegClear } from "./clearance.ts";
import { NOTHING, SKIN } from "./meet.ts";
import type { RoverSite } from "./site.ts";
import { gather } from "./tree.ts";

/** A spot that takes more pushes than this to reach is not near. */
const MOST_PUSHES = 6;

/** The boulder that the hull is deepest inside, or `NOTHING`. */
export function boulderUnder(site: RoverSite, rover: number): number {
  const { components, route, leg } = site;
  const { Transform, RoverStats } = components;
  leg.x = Transform.x[rover];
  leg.z = Transform.z[rover];
  leg.length = 0;
  leg.reach = Math.max(RoverStats.pickupRadius[rover], RoverStats.bodyRadius[rover] + SKIN);
  if (isLegClear(site, rover)) return NOTHING;
  let deepest = NOTHING;
  let most = 0;
  for (let i = gather(route.tree, leg) - 1; i >= 0; i--) {
    const object = route.tree.found[i];
    if (route.kind[object] !== "boulder") continue;
    const dx = route.x[object] - leg.x;
    const dz = route.z[object] - leg.z;
    const distance = Math.sqrt(dx * dx + dz * dz);
    const depth = route.radius[object] + RoverStats.bodyRadius[rover] + SKIN / 4 - distance;
    if (depth <= most) continue;
    most = depth;
    deepest = object;
  }
  return deepest;
}

/** Pushes the hull out of boulders along their radii, within the rim. Returns whether it found room. */
export function pushClear(site: RoverSite, rover: number): boolean {
  const { components, route } = site;
  const { Transform, Rover, RoverStats } = components;
  const side = Math.max(0, route.halfWidth - RoverStats.bodyRadius[rover]);
  Transform.x[rover] = clamp(Transform.x[rover], -side, side);
  for (let pushes = 0; pushes < MOST_PUSHES; pushes++) {
    const boulder = boulderUnder(site, rover);
    if (boulder === NOTHING) return true;
    const radius = route.radius[boulder] + RoverStats.bodyRadius[rover] + SKIN;
    const dx = Transform.x[rover] - route.x[boulder];
    const dz = Transform.z[rover] - route.z[boulder];
    const distance = hypot(dx, dz);
    // From the very centre, the way out is the way that it came.
    const [outX, outZ] =
      distance > 0 ? [dx / distance, dz / distance] : [-Rover.forwardX[rover], -Rover.forwardZ[rover]];
    Transform.x[rover] = clamp(route.x[boulder] + radius * outX, -side, side);
    Transform.z[rover] = clamp(route.z[boulder] + radius * outZ, route.minZ, route.maxZ);
  }
  return boulderUnder(site, rover) === NOTHING;
}

/** Moves the hull toward -z until it has room. It passes each boulder once, so it always gets there. */
export function backClear(site: RoverSite, rover: number): void {
  const { components, route } = site;
  const { Transform, RoverStats } = components;
  for (let boulder = boulderUnder(site, rover); boulder !== NOTHING; boulder = boulderUnder(site, rover)) {
    const radius = route.radius[boulder] + RoverStats.bodyRadius[rover] + SKIN;
    const dx = Transform.x[rover] - route.x[boulder];
    Transform.z[rover] = route.z[boulder] - Math.sqrt((radius - dx) * (radius + dx));
  }
}
