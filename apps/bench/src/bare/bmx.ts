// The least that looks like the BMX: Euler steps, no sweep, no rules, no events, and constants for stats.
import { TICK_SECONDS as DT } from "hangtime/sim";
import { createGround, pieceAt } from "hangtime/vehicles";
import { BMX, bmxStart } from "../courses.ts";
import type { Ride } from "../ride.ts";

const [GRAVITY, PEDAL, DRAG, TOP_SPEED] = [620, 240, 0.18, 506];

export function bmx(count: number): Ride {
  const ground = createGround(BMX.ground);
  const [y, vx, vy, angle, inAir] = Array.from({ length: 5 }, () => new Float64Array(count));
  const x = Float64Array.from({ length: count }, (_, i) => bmxStart(i).x);
  const speed = Float64Array.from({ length: count }, (_, i) => bmxStart(i).speed);
  const pieces = Int32Array.from(x, (at) => pieceAt(ground, at));

  function step(i: number): void {
    x[i] += vx[i] * DT;
    while (x[i] >= ground.edges[pieces[i] + 1]) pieces[i]++;
    const piece = pieces[i];
    const along = x[i] - ground.x[piece];
    const slope = ground.slope[piece] + ground.bend[piece] * along;
    const height = ground.y[piece] + 0.5 * (ground.slope[piece] + slope) * along;
    const cosine = 1 / Math.sqrt(1 + slope * slope);
    if (inAir[i] === 1) {
      y[i] += vy[i] * DT;
      vy[i] -= GRAVITY * DT;
      if (y[i] > height) return;
      speed[i] = (vx[i] + vy[i] * slope) * cosine;
    }
    speed[i] += ((speed[i] < TOP_SPEED ? PEDAL : 0) - DRAG * speed[i] - GRAVITY * slope * cosine) * DT;
    vx[i] = speed[i] * cosine;
    vy[i] = vx[i] * slope;
    y[i] = height;
    angle[i] = Math.atan(slope);
    inAir[i] = vx[i] * vx[i] * -ground.bend[piece] > GRAVITY ? 1 : 0;
  }

  return {
    run(ticks: number): void {
      for (let tick = 0; tick < ticks; tick++) for (let i = 0; i < count; i++) step(i);
    },
    reached: (bike: number): number => x[bike],
  };
}
