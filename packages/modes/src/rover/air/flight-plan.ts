// How the autopilot spends fuel: it imagines a few flights, roughly, and takes the one that gets furthest.
import { cos, hypot, sin, TAU } from "hangtime/vehicles";
import { heightAhead, type Pilot, troubleAhead } from "./pilot.ts";

/** It burns with the nose down by this much or more (rad). */
export const BURN_PITCH = -0.45;
/** It needs this long after a burn to meet the slope (s). */
export const LEVELLING = 0.55;
/** The burns that it weighs, and the step in which it imagines a flight (s). */
const BURNS = [0.4, 1, 2, 3.2];
const STEP = 0.2;
/** Flights are compared by where they lead in this long, and speed over the motor's is kept for the second (s). */
const HORIZON = 12;
const SPEED_LASTS = 7;
/** What each kind of trouble costs (m), and each metre outside the way. It costs less just after the landing. */
const TROUBLE = { hole: 300, rock: 120, edge: 120, outside: 20 };
const RUN_ON = { seconds: 0.5, share: 0.4 };
/** With this much room left in the tank, or this near the base, fuel is not worth keeping (litres, m). */
const BRIMMING = 25;
const HOME_STRETCH = 300;

/** The best burn for a flight that rises faster by `lift` (m/s), and what that flight is worth (m). */
export function planFlight(pilot: Pilot, lift: number, fuel: number): { burn: number; worth: number } {
  const { thrustCost } = pilot.run.rules;
  const price = fuelPrice(pilot) * thrustCost;
  const best = { burn: 0, worth: worthOf(pilot, lift, 0) };
  for (const wanted of BURNS) {
    const burn = Math.min(wanted, fuel / thrustCost);
    const worth = burn > 0.05 ? worthOf(pilot, lift, burn) - price * burn : -Infinity;
    if (worth > best.worth) Object.assign(best, { burn, worth });
    if (burn < wanted) break;
  }
  return best;
}

/** Metres a litre. */
export function fuelPrice({ run: { stores, rules, course }, rover, thrift }: Pilot): number {
  const isSpare =
    stores.Tank.fuel[rover] > rules.tankSize - BRIMMING ||
    stores.Tally.along[rover] > (course.length ?? Infinity) - HOME_STRETCH;
  return isSpare ? 0 : thrift;
}

function worthOf(pilot: Pilot, lift: number, burn: number): number {
  const { rover } = pilot;
  const { Transform, Rover, RoverStats } = pilot.run.stores;
  const lit = Math.max(0, Transform.pitch[rover] - BURN_PITCH) / RoverStats.tiltRate[rover];
  const out = burn > 0 ? lit + burn : 0;
  const tilt = RoverStats.tiltLimit[rover];
  const push = RoverStats.thrust[rover] * sin(tilt);
  const hold = RoverStats.thrust[rover] * cos(tilt);
  let speed = Rover.speed[rover];
  let vy = Rover.vy[rover] + lift;
  let y = Transform.y[rover];
  let reach = 0;
  let seconds = 0;
  do {
    const burning = Math.max(0, Math.min(seconds + STEP, out) - Math.max(seconds, lit));
    const rise = hold * burning - RoverStats.gravity[rover] * STEP;
    reach += (speed + (push * burning) / 2) * STEP;
    y += (vy + rise / 2) * STEP;
    speed += push * burning;
    vy += rise;
    seconds += STEP;
  } while (seconds < HORIZON && y > heightAhead(pilot, reach));
  if (burn > 0 && seconds < out + LEVELLING) return -Infinity;

  const kept =
    speedAfter(pilot, speed, vy, reach) + RoverStats.trickPush[rover] * turnsIn(pilot, seconds - out);
  const usual = RoverStats.topSpeed[rover];
  return reach + usual * (HORIZON - seconds) + SPEED_LASTS * (kept - usual) - troubleAt(pilot, reach, speed);
}

/** Over the x/z plane, after the best landing. */
function speedAfter(pilot: Pilot, speed: number, vy: number, reach: number): number {
  const grade = (heightAhead(pilot, reach + 2) - heightAhead(pilot, reach - 4)) / 6;
  const stretch = hypot(1, grade);
  const along = (speed + vy * grade) / stretch;
  const whole = hypot(speed, vy);
  return (
    (along + (pilot.run.stores.RoverStats.landingCarry[pilot.rover] * (whole - along) * along) / whole) /
    stretch
  );
}

function turnsIn({ run, rover, tricks, spare }: Pilot, seconds: number): number {
  return tricks
    ? Math.floor((Math.max(0, seconds - spare - 0.2) * run.stores.RoverStats.trickRate[rover]) / TAU)
    : 0;
}

/** The step that met the ground may have gone past the landing, so it looks a little way back too. */
function troubleAt(pilot: Pilot, reach: number, speed: number): number {
  return (
    Math.max(costAt(pilot, reach), costAt(pilot, reach - 1.5 * STEP * speed)) ||
    RUN_ON.share * costAt(pilot, reach + RUN_ON.seconds * speed)
  );
}

function costAt(pilot: Pilot, metres: number): number {
  const trouble = troubleAhead(pilot, metres);
  if (!trouble) return 0;
  return TROUBLE[trouble] + (trouble === "edge" ? TROUBLE.outside * pilot.place.outside : 0);
}
