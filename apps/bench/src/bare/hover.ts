// The least that looks like the hover bike: four springs on the sea, thrust and drag. No bumps, rules or events.
import { TICK_SECONDS as DT } from "hangtime/sim";
import { waveTerms } from "hangtime/vehicles";
import { hoverStart, WAVES } from "../courses.ts";
import type { Ride } from "../ride.ts";

export const RACER = { gravity: 25, height: 1.2, spring: 34, damp: 8.5, accel: 19, topSpeed: 28, grip: 8 };
/** Each probe's place: ahead of the centre, and to the right of it (m). */
export const AHEAD = Float64Array.of(0.8, -0.8, 0, 0);
export const ASIDE = Float64Array.of(0, 0, -0.4, 0.4);

const TERMS = Float64Array.from(WAVES.flatMap(waveTerms));

export function seaHeight(x: number, z: number, time: number): number {
  let y = 0;
  for (let i = 0; i < TERMS.length; i += 4)
    y += TERMS[i] * Math.sin(TERMS[i + 1] * x + TERMS[i + 2] * z - TERMS[i + 3] * time);
  return y;
}

/** One probe's push (m/s²). */
export function lift(clearance: number, rate: number): number {
  if (clearance > 1.6 * RACER.height) return 0;
  return Math.max(0, RACER.gravity + RACER.spring * (RACER.height - clearance) - RACER.damp * rate);
}

export function hover(count: number): Ride {
  const column = (): Float64Array => new Float64Array(count);
  const [vx, vy, heading, pitch, roll, pitchRate, rollRate] = Array.from({ length: 7 }, column);
  const x = column().map((_, i) => hoverStart(i).x);
  const z = column().map((_, i) => hoverStart(i).z);
  const y = column().map((_, i) => seaHeight(x[i], z[i], 0) + RACER.height);
  const vz = column().map((_, i) => hoverStart(i).speed);
  const clearances = new Float64Array(4 * count).fill(RACER.height);
  let now = 0;

  function step(i: number): void {
    const forwardX = Math.sin(heading[i]);
    const forwardZ = Math.cos(heading[i]);
    for (let probe = 0; probe < 4; probe++) {
      const ahead = AHEAD[probe];
      const aside = ASIDE[probe];
      const atX = x[i] + ahead * forwardX + aside * forwardZ;
      const atZ = z[i] + ahead * forwardZ - aside * forwardX;
      const clearance = y[i] + ahead * pitch[i] + aside * roll[i] - seaHeight(atX, atZ, now * DT);
      const push = lift(clearance, (clearance - clearances[4 * i + probe]) / DT) * DT;
      clearances[4 * i + probe] = clearance;
      vy[i] += push / 4;
      pitchRate[i] += push * ahead;
      rollRate[i] += push * aside;
    }
    const thrust = RACER.accel * (1 - (vx[i] * forwardX + vz[i] * forwardZ) / RACER.topSpeed) * DT;
    const slip = RACER.grip * (vx[i] * forwardZ - vz[i] * forwardX) * DT;
    vx[i] += thrust * forwardX - slip * forwardZ;
    vz[i] += thrust * forwardZ + slip * forwardX;
    vy[i] -= RACER.gravity * DT;
    x[i] += vx[i] * DT;
    y[i] += vy[i] * DT;
    z[i] += vz[i] * DT;
    pitch[i] += pitchRate[i] * DT;
    roll[i] += rollRate[i] * DT;
  }

  return {
    run(ticks: number): void {
      for (const end = now + ticks; now < end; now++) for (let i = 0; i < count; i++) step(i);
    },
    reached: (bike: number): number => z[bike],
  };
}
