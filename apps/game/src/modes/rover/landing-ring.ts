// Where a hop comes down.
import type { RoverRun } from "hangtime/modes";
import { forecastHop, lerp, routeObjectsNear, roverGroundSpeed, roverHasMet } from "hangtime/vehicles";
import { smoothStep } from "../../render/motion.ts";
import type { Placement } from "../view.ts";
import { shadeBuggy } from "./buggy.ts";
import type { FrameModels } from "./cans.ts";
import { SAFE, SHADOW, WARNING } from "./lighting.ts";
import { face, type Model } from "./model.ts";
import { band, groundHoop, type Hoop, onGround, type Spot } from "./primitives.ts";

/** Below this speed a hop goes nowhere worth marking (m/s). */
const AIMING_SPEED = 5;
/** Nearer to the rover than this, the pointer would be drawn over it (m). */
const POINTER_CLEARANCE = 12;
/** The ring's outer radius, and the height of the top of the pointer over it (m). */
export const RING = { radius: 3.7, height: 4.4 };

// biome-ignore format: one bar of the cross, as x and z
const BAR = [[-1.9, -1.4], [-1.4, -1.9], [1.9, 1.4], [1.4, 1.9]];
// biome-ignore format: as x and y about its middle
const POINTER = [[-1, 0.55], [1, 0.55], [0, -1]];

/** Where the hop under way will end, or one that began now would. */
export function landingSpot({ stores, site }: RoverRun, entity: number, placement: Placement): Spot {
  const { Airborne, Transform } = stores;
  const forecast = forecastHop(site, entity);
  // The forecast is of the last tick. On the ground it moves with the rover, which is drawn between ticks.
  const lag = 1 - Airborne.on[entity];
  return {
    x: forecast.x + lag * (placement.x - Transform.x[entity]),
    z: forecast.z + lag * (placement.z - Transform.z[entity]),
  };
}

/** In a hop the shadow runs ahead to `landing`, and leaves a faint one below the rover. */
export function drawShadow(
  paint: Model,
  { stores: { Airborne }, site: { terrain } }: RoverRun,
  entity: number,
  placement: Placement,
  landing: Spot,
): void {
  const share = Airborne.on[entity] * smoothStep(0, 0.9, Airborne.seconds[entity]);
  const ahead = onGround(terrain, lerp(placement.x, landing.x, share), lerp(placement.z, landing.z, share));
  shadeBuggy(paint, terrain, { ...placement, ...ahead });
  if (Airborne.on[entity] === 1) face(paint, groundHoop(terrain, placement, 1.5, 14), SHADOW, 0.22);
}

export function isAiming({ stores, rules }: RoverRun, entity: number): boolean {
  return (
    stores.Airborne.on[entity] === 1 ||
    (rules.hopsLeft(entity) > 0 && roverGroundSpeed(stores, entity) > AIMING_SPEED)
  );
}

/** A crater's rim is a pale, flat circle too. So this has a strong colour, a dark edge and a pointer that stands over it. */
export function drawLandingRing({ paint, air }: FrameModels, run: RoverRun, entity: number, at: Spot): void {
  const { terrain } = run.site;
  const safe = isSafe(run, entity, at);
  const colour = safe ? SAFE : WARNING;
  const circle = (share: number): Hoop => groundHoop(terrain, at, share * RING.radius);
  face(paint, circle(1), SHADOW, run.stores.Airborne.on[entity] === 1 ? 0.6 : 0.2);
  band(paint, circle(0.58), circle(1), SHADOW, 0.85);
  band(paint, circle(0.68), circle(0.88), colour);
  // A cross, so that a bad landing differs in shape as well as colour.
  for (const way of safe ? [] : [-1, 1]) {
    const corners = BAR.map(([x, z]) => onGround(terrain, at.x + way * x, at.z + z));
    face(paint, corners, colour);
  }
  const { Transform } = run.stores;
  if (Math.hypot(at.x - Transform.x[entity], at.z - Transform.z[entity]) < POINTER_CLEARANCE) return;
  const middle = onGround(terrain, at.x, at.z, RING.height - 0.8);
  for (const [size, fill] of [
    [1.4, SHADOW],
    [1, colour],
  ]) {
    const corners = POINTER.map(([x, y]) => ({
      x: middle.x + size * x,
      y: middle.y + size * y,
      z: middle.z,
    }));
    face(air, corners, fill);
  }
}

function isSafe({ site, stores }: RoverRun, entity: number, { x, z }: Spot): boolean {
  const { route } = site;
  const hull = stores.RoverStats.bodyRadius[entity];
  return routeObjectsNear(route, x, z, hull).every((each) => {
    const gap = Math.hypot(route.x[each] - x, route.z[each] - z) - route.radius[each];
    if (route.kind[each] === "boulder") return gap >= hull;
    return route.kind[each] === "can" || gap > 0 || roverHasMet(site, entity, each);
  });
}
