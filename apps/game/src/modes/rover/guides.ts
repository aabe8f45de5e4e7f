// What a driver aims by: the cans that are left, and where a hop comes down.
import type { RoverRun } from "hangtime/modes";
import { forecastHop, lerp, routeObjectsNear, roverHasMet } from "hangtime/vehicles";
import { CREAM, GOOD } from "../../picture/colour.ts";
import { smoothStep } from "../../picture/motion.ts";
import { fill } from "../../picture/triangles.ts";
import type { Placement } from "../../view.ts";
import { shadeBuggy } from "./buggy.ts";
import { band, groundHoop, onGround, type Spot, speck, turned } from "./forms.ts";
import { CAN, FUEL, HULL, SHADOW, WARNING } from "./light.ts";
import { corner, face, type Model } from "./model.ts";

/** What is rebuilt each frame: paint on the ground, bodies, and light in the air. */
export interface Live {
  paint: Model;
  bodies: Model;
  air: Model;
}

/** How far off cans are drawn, which is past the horizon (m), and how many at most. */
const CAN_SIGHT = 330;
const MOST_CANS = 24;
const BEAM_HEIGHT = 13;
/** Below this speed a hop goes nowhere worth marking (m/s). */
const AIMING_SPEED = 5;

/** Each stands in a beam of light, so that it is seen in time to turn for it. */
export function drawCans(
  { paint, bodies, air }: Live,
  { site, player }: RoverRun,
  from: Spot,
  time: number,
): void {
  const { route, terrain } = site;
  const distance = (can: number): number => Math.abs(route.x[can] - from.x) + Math.abs(route.z[can] - from.z);
  const cans = routeObjectsNear(route, from.x, from.z + CAN_SIGHT / 2 - 20, CAN_SIGHT / 2 + 20)
    .filter((each) => each < route.firstCrater && !roverHasMet(site, player, each))
    .sort((a, b) => distance(a) - distance(b));
  for (const can of cans.subarray(0, MOST_CANS)) {
    const foot = onGround(terrain, route.x[can], route.z[can]);
    const held = { ...foot, y: foot.y + 0.9 + 0.2 * Math.sin(2.4 * time + can) };
    band(paint, groundHoop(terrain, foot, 0, 16), groundHoop(terrain, foot, 4, 16), CAN, 0.6, 0);
    band(paint, groundHoop(terrain, foot, 2.1, 16), groundHoop(terrain, foot, 2.3, 16), CAN, 0.8);
    turned(
      bodies,
      held,
      [
        [0.45, 0],
        [0.68, 0.2],
        [0.68, 1.5],
        [0.4, 1.8],
      ],
      FUEL,
    );
    turned(
      bodies,
      held,
      [
        [0.3, 1.8],
        [0.3, 2.1],
      ],
      HULL,
    );
    turned(
      bodies,
      held,
      [
        [0.72, 0.7],
        [0.72, 1],
      ],
      HULL,
    );
    speck(air, { ...held, y: held.y + 0.9 }, 2.8, CAN, 0.5, 0);
    const first = corner(air, { ...held, y: held.y + 2 }, CAN, 0.7);
    for (const [x, y] of [
      [-0.9, 2],
      [0, BEAM_HEIGHT],
      [0.9, 2],
    ])
      corner(air, { x: held.x + x, y: held.y + y, z: held.z }, CAN, 0);
    fill(air, first);
  }
}

/** In a hop the shadow runs ahead to the landing. On the ground, a faint ring shows where a hop would end. */
export function drawLanding(paint: Model, run: RoverRun, placement: Placement, guided: boolean): void {
  const { stores, player, site, rules } = run;
  const { Airborne, Rover, Transform } = stores;
  const { terrain } = site;
  const inAir = Airborne.on[player] === 1;
  const forecast = forecastHop(site, player);
  // The forecast is of the last tick. On the ground it moves with the rover, which is drawn between ticks.
  const lag = inAir ? 0 : 1;
  const landing = {
    x: forecast.x + lag * (placement.x - Transform.x[player]),
    z: forecast.z + lag * (placement.z - Transform.z[player]),
  };
  const toward = (share: number): Spot => ({
    x: lerp(placement.x, landing.x, share),
    z: lerp(placement.z, landing.z, share),
  });
  const ahead = toward(inAir ? smoothStep(0, 0.9, Airborne.seconds[player]) : 0);
  shadeBuggy(paint, terrain, { ...placement, ...onGround(terrain, ahead.x, ahead.z) }, 0.72);
  if (inAir) face(paint, groundHoop(terrain, placement, 1.5, 14), SHADOW, 0.22);
  if (!guided || !(inAir || (rules.hopsLeft(player) > 0 && Rover.speed[player] > AIMING_SPEED))) return;

  const safe = isSafe(run, landing);
  const [colour, alpha] = [safe ? (inAir ? GOOD : CREAM) : WARNING, inAir ? 1 : 0.8];
  face(paint, groundHoop(terrain, landing, 3.6), SHADOW, inAir ? 0.6 : 0.25);
  band(
    paint,
    groundHoop(terrain, landing, inAir ? 2.5 : 2.65),
    groundHoop(terrain, landing, 3),
    colour,
    alpha,
  );
  // A cross, so that a bad landing differs in shape as well as colour.
  for (const way of safe ? [] : [-1, 1]) {
    const bar = [
      [-1.9, -1.4],
      [-1.4, -1.9],
      [1.9, 1.4],
      [1.4, 1.9],
    ];
    face(
      paint,
      bar.map(([x, z]) => onGround(terrain, landing.x + way * x, landing.z + z)),
      colour,
      alpha,
    );
  }
}

function isSafe({ site, stores, player }: RoverRun, { x, z }: Spot): boolean {
  const { route } = site;
  const hull = stores.RoverStats.bodyRadius[player];
  return routeObjectsNear(route, x, z, hull).every((each) => {
    const gap = Math.hypot(route.x[each] - x, route.z[each] - z) - route.radius[each];
    if (each >= route.firstBoulder) return gap >= hull;
    return each < route.firstCrater || gap > 0 || roverHasMet(site, player, each);
  });
}
