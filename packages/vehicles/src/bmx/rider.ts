import { readAxis } from "../controls.ts";
import { approach, smaller } from "../maths.ts";
import type { BmxComponents, BmxEvent } from "./components.ts";
import { curvatureOn, pieceNear } from "./ground.ts";
import { lineUnder, type Terrain } from "./line.ts";
import { headroom, popOrGrab, pumpBmx } from "./tricks.ts";

/**
 * Turns the controls into speed on the ground, and into spin and tricks in the air. A crashed rider only gets back
 * on. With no `ground` there is nothing to pump, and no ice or wind. Returns a pop or a grab.
 */
export function controlBmx(
  bikes: BmxComponents,
  bike: number,
  dt: number,
  ground?: Terrain,
): BmxEvent | undefined {
  const { Airborne, Bmx } = bikes;
  if (Airborne.on[bike] === 1) {
    spin(bikes, bike, dt);
    const event = hasTricks(bikes, bike) ? popOrGrab(bikes, bike, dt) : undefined;
    ground?.setPieces?.blow(bikes, bike, dt);
    return event;
  }
  if (Bmx.downFor[bike] + Bmx.stranded[bike] > 0) Bmx.downFor[bike] = Math.max(0, Bmx.downFor[bike] - dt);
  else
    pedal(
      bikes,
      bike,
      ground && (ground.setPieces || hasTricks(bikes, bike)) ? workGround(bikes, bike, ground, dt) : 1,
      dt,
    );
  return undefined;
}

function hasTricks({ BmxStats }: BmxComponents, bike: number): boolean {
  return BmxStats.pump[bike] + BmxStats.pop[bike] + BmxStats.grabSeconds[bike] > 0;
}

/** Pumps, and returns the tyres' grip. */
function workGround(bikes: BmxComponents, bike: number, ground: Terrain, dt: number): number {
  const { Transform, Bmx, BmxStats } = bikes;
  const line = lineUnder(bikes, bike, ground);
  const x = Transform.x[bike];
  const piece = pieceNear(line, x, Bmx.piece[bike] | 0);
  const loop = Bmx.loopRadius[bike];
  if (hasTricks(bikes, bike)) pumpBmx(bikes, bike, loop > 0 ? -1 / loop : curvatureOn(line, piece, x), dt);
  return loop === 0 && line.sections?.kind[piece] === "ice" ? BmxStats.iceGrip[bike] : 1;
}

/** All of the step's forces but gravity arrive at its start, which leaves pure coasting to be swept. */
function pedal({ Controls, Bmx, BmxStats }: BmxComponents, bike: number, grip: number, dt: number): void {
  const throttle = readAxis(Controls.throttle, bike) * grip;
  const topSpeed = BmxStats.topSpeed[bike];
  let speed = Bmx.speed[bike] / (1 + BmxStats.drag[bike] * grip * dt);
  if (throttle < 0) speed = approach(speed, 0, -throttle * BmxStats.brake[bike] * dt);
  // Legs that are pumping cannot pedal, so a stroke in the wrong place costs speed.
  else if (speed < topSpeed && Bmx.strokeFor[bike] === 0)
    speed = smaller(speed + throttle * BmxStats.pedal[bike] * dt, topSpeed);
  if (Bmx.pushFor[bike] > 0) {
    const seconds = Math.min(dt, Bmx.pushFor[bike]);
    speed += BmxStats.push[bike] * seconds * headroom(BmxStats, bike, speed);
    Bmx.pushFor[bike] -= seconds;
  }
  Bmx.speed[bike] = speed;
}

/** Pedal rotates forward, which is clockwise, and brake rotates back. */
function spin({ Controls, Bmx, BmxStats }: BmxComponents, bike: number, dt: number): void {
  const now = Bmx.spin[bike];
  const wanted = 0 - readAxis(Controls.throttle, bike) * BmxStats.topSpin[bike];
  if (now * wanted < 0) Bmx.spin[bike] = approach(now, 0, BmxStats.spinDown[bike] * dt);
  else {
    const rate = Math.abs(wanted) > Math.abs(now) ? BmxStats.spinUp[bike] : BmxStats.spinDown[bike];
    Bmx.spin[bike] = approach(now, wanted, rate * dt);
  }
}
