import { readAxis } from "../controls.ts";
import { approach, larger, smaller } from "../maths.ts";
import type { BmxComponents, BmxEvent } from "./components.ts";
import { crouchInAir, headroom, pump } from "./crouch.ts";
import { holdGrab } from "./grab.ts";
import { type GroundPieces, pieceNear } from "./ground.ts";

/**
 * Turns the controls into speed on the ground, and into spin and tricks in the air. A crashed rider only gets back
 * on. With no `ground` there is nothing to pump, and no ice or wind. Returns a pop or a grab.
 */
export function controlBmx(
  bikes: BmxComponents,
  bike: number,
  dt: number,
  ground?: GroundPieces,
): BmxEvent | undefined {
  const setPieces = ground?.setPieces;
  return setPieces ? setPieces.control(bikes, bike, dt) : controlOn(bikes, bike, ground, dt);
}

export function controlOn(
  bikes: BmxComponents,
  bike: number,
  line: GroundPieces | undefined,
  dt: number,
): BmxEvent | undefined {
  const { Airborne, Controls, Bmx, BmxStats } = bikes;
  const throttle = readAxis(Controls.throttle, bike);
  const hasTricks = BmxStats.pump[bike] + BmxStats.pop[bike] + BmxStats.grabSeconds[bike] > 0;
  if (Airborne.on[bike] === 1) {
    spin(bikes, bike, throttle, dt);
    return hasTricks ? (crouchInAir(bikes, bike, dt) ?? holdGrab(bikes, bike, dt)) : undefined;
  }
  if (Bmx.downFor[bike] + Bmx.stranded[bike] > 0) {
    Bmx.downFor[bike] = larger(Bmx.downFor[bike] - dt, 0);
    return undefined;
  }
  // Legs that are pumping cannot pedal, so a stroke in the wrong place costs speed.
  const isPumping = hasTricks && line !== undefined && pump(bikes, bike, line, dt);
  const grip = line?.sections ? gripUnder(bikes, bike, line) : 1;
  pedal(bikes, bike, isPumping && throttle > 0 ? 0 : throttle * grip, grip, dt);
  if (Bmx.pushFor[bike] > 0) push(bikes, bike, dt);
  return undefined;
}

/** The share of pedal, brake and drag that the surface passes on. A loop stands clear of it. */
function gripUnder({ Transform, Bmx, BmxStats }: BmxComponents, bike: number, line: GroundPieces): number {
  if (Bmx.loopRadius[bike] > 0) return 1;
  return line.sections?.gripOn(pieceNear(line, Transform.x[bike], Bmx.piece[bike] | 0), BmxStats, bike) ?? 1;
}

/** All of the step's forces but gravity arrive at its start, which leaves pure coasting to be swept. */
function pedal(
  { Bmx, BmxStats }: BmxComponents,
  bike: number,
  throttle: number,
  grip: number,
  dt: number,
): void {
  const topSpeed = BmxStats.topSpeed[bike];
  let speed = Bmx.speed[bike] / (1 + BmxStats.drag[bike] * grip * dt);
  if (throttle < 0) speed = approach(speed, 0, -throttle * BmxStats.brake[bike] * dt);
  else if (speed < topSpeed) speed = smaller(speed + throttle * BmxStats.pedal[bike] * dt, topSpeed);
  Bmx.speed[bike] = speed;
}

function push({ Bmx, BmxStats }: BmxComponents, bike: number, dt: number): void {
  const seconds = smaller(dt, Bmx.pushFor[bike]);
  Bmx.speed[bike] += BmxStats.push[bike] * seconds * headroom(BmxStats, bike, Bmx.speed[bike]);
  Bmx.pushFor[bike] -= seconds;
}

/** Pedal rotates forward, which is clockwise, and brake rotates back. */
function spin({ Bmx, BmxStats }: BmxComponents, bike: number, throttle: number, dt: number): void {
  const now = Bmx.spin[bike];
  const wanted = 0 - throttle * BmxStats.topSpin[bike];
  const isOpposed = now * wanted < 0;
  const rate = !isOpposed && Math.abs(wanted) > Math.abs(now) ? BmxStats.spinUp : BmxStats.spinDown;
  Bmx.spin[bike] = approach(now, isOpposed ? 0 : wanted, rate[bike] * dt);
}
