import type { RoverRun } from "hangtime/modes";
import { forecastHop, lerp, routeObjectsNear, roverHasMet } from "hangtime/vehicles";
import { CREAM, GOOD } from "../../render/colour.ts";
import { smoothStep } from "../../render/motion.ts";
import type { Placement } from "../view.ts";
import { shadeBuggy } from "./buggy.ts";
import { SHADOW, WARNING } from "./lighting.ts";
import { face, type Model } from "./model.ts";
import { band, groundHoop, onGround, type Spot } from "./primitives.ts";

/** Below this speed a hop goes nowhere worth marking (m/s). */
const AIMING_SPEED = 5;

/** In a hop the shadow runs ahead to the landing. On the ground, a faint ring shows where a hop would end. */
export function drawLanding(
  paint: Model,
  run: RoverRun,
  followed: number,
  placement: Placement,
  guided: boolean,
): void {
  const { stores, site, rules } = run;
  const { Airborne, Rover, Transform } = stores;
  const { terrain } = site;
  const inAir = Airborne.on[followed] === 1;
  const forecast = forecastHop(site, followed);
  // The forecast is of the last tick. On the ground it moves with the rover, which is drawn between ticks.
  const lag = inAir ? 0 : 1;
  const landing = {
    x: forecast.x + lag * (placement.x - Transform.x[followed]),
    z: forecast.z + lag * (placement.z - Transform.z[followed]),
  };
  const toward = (share: number): Spot => ({
    x: lerp(placement.x, landing.x, share),
    z: lerp(placement.z, landing.z, share),
  });
  const ahead = toward(inAir ? smoothStep(0, 0.9, Airborne.seconds[followed]) : 0);
  shadeBuggy(paint, terrain, { ...placement, ...onGround(terrain, ahead.x, ahead.z) });
  if (inAir) face(paint, groundHoop(terrain, placement, 1.5, 14), SHADOW, 0.22);
  if (!guided || !(inAir || (rules.hopsLeft(followed) > 0 && Rover.speed[followed] > AIMING_SPEED))) return;

  const safe = isSafe(run, followed, landing);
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

function isSafe({ site, stores }: RoverRun, followed: number, { x, z }: Spot): boolean {
  const { route } = site;
  const hull = stores.RoverStats.bodyRadius[followed];
  return routeObjectsNear(route, x, z, hull).every((each) => {
    const gap = Math.hypot(route.x[each] - x, route.z[each] - z) - route.radius[each];
    if (each >= route.firstBoulder) return gap >= hull;
    return each < route.firstCrater || gap > 0 || roverHasMet(site, followed, each);
  });
}
