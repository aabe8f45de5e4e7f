import type { World } from "bitecs";
import { setAirborne } from "../airborne.ts";
import { hypot } from "../maths.ts";
import type { BmxComponents, BmxEvent } from "./components.ts";
import { crash, strand } from "./crash.ts";
import { flyUntil } from "./flight.ts";
import { type GroundPieces, pieceNear } from "./ground.ts";
import { type Touchdown, touchdownOn, withHazard } from "./touchdown.ts";
import { landTricks } from "./tricks.ts";
import { judgeBmx } from "./verdict.ts";

/**
 * Looks along this step's flight. If it meets the ground, moves the bike to that exact point and judges
 * the landing. Otherwise leaves it where it is. Give `world` to keep the tag, and `emit` to hear of rings.
 */
export function landBmx(
  bikes: BmxComponents,
  bike: number,
  ground: GroundPieces,
  dt: number,
  world?: World,
  emit?: (event: BmxEvent) => void,
): BmxEvent | undefined {
  const { Transform, Airborne, Bmx } = bikes;
  Bmx.landedAfter[bike] = 0;
  if (Airborne.on[bike] === 0) return undefined;
  Bmx.piece[bike] = pieceNear(ground, Transform.x[bike], Bmx.piece[bike] | 0);
  if (ground.setPieces) return ground.setPieces.land(bikes, bike, dt, world, emit);
  const touchdown = touchdownOn(bikes, bike, ground, dt);
  return touchdown && touchDown(bikes, bike, withHazard(bikes, bike, touchdown), world);
}

/** Flies a bike to the end of its flight. Its velocity and its angle stay as they were on arriving. */
function endFlight(bikes: BmxComponents, bike: number, touchdown: Touchdown, world?: World): void {
  const { Transform, Airborne, Bmx } = bikes;
  Bmx.landedAfter[bike] = Bmx.launchedAfter[bike] + touchdown.seconds;
  flyUntil(bikes, bike, Bmx.landedAfter[bike]);
  Transform.x[bike] = touchdown.x;
  Transform.y[bike] = touchdown.y;
  Bmx.piece[bike] = touchdown.piece;
  Bmx.spin[bike] = Bmx.reachedFor[bike] = 0;
  setAirborne(Airborne, bike, false, world);
}

/** Ends a flight, with a landing or a crash. */
export function touchDown(bikes: BmxComponents, bike: number, touchdown: Touchdown, world?: World): BmxEvent {
  const { Transform, Airborne, Bmx, BmxStats } = bikes;
  const { x, angle, slope } = touchdown;
  endFlight(bikes, bike, touchdown, world);
  if (touchdown.hazard) return strand(bikes, bike, hypot(Bmx.vx[bike], Bmx.vy[bike]), touchdown.hazard);
  const { clean, turns, miss, perfect, quality, hazard } = judgeBmx(bikes, bike, angle);
  const backward = turns > 0 && Transform.pitch[bike] > angle;
  const along = (Bmx.vx[bike] + Bmx.vy[bike] * slope) / hypot(1, slope);
  Transform.pitch[bike] = angle;
  if (!clean) return crash(bikes, bike, along, miss, hazard);

  // What is carried is part of what the ground would have taken, so no landing adds energy.
  const taken = Math.sign(along) * hypot(Bmx.vx[bike], Bmx.vy[bike]) - along;
  const carried = along + BmxStats.landingCarry[bike] * quality * taken;
  const { worth, grabs, repeats } = landTricks(bikes, bike, backward ? turns : -turns);
  Bmx.speed[bike] = carried * (1 - BmxStats.landingLoss[bike] * (1 - quality));
  Bmx.pushFor[bike] = worth * BmxStats.pushSeconds[bike] * (perfect ? 1 : BmxStats.roughPush[bike]);
  Bmx.downFor[bike] = 0;
  const seconds = Airborne.seconds[bike];
  const rings = Bmx.rings[bike];
  return {
    type: "land",
    entity: bike,
    x,
    turns,
    backward,
    miss,
    perfect,
    quality,
    seconds,
    grabs,
    rings,
    repeats,
  };
}
