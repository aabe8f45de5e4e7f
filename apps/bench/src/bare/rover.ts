// The least that looks like the rover: it looks only where each step ends, and neither tilts, hops nor scores.
import { TICK_SECONDS as DT } from "hangtime/sim";
import { rollingTerrain } from "hangtime/vehicles";
import { RELIEF, ROVER, roverStart } from "../courses.ts";
import type { Ride } from "../ride.ts";

export const BUGGY = { accel: 6, topSpeed: 15, radius: 1.9 };
export const TERRAIN = rollingTerrain(RELIEF);

/** No object further along the route than this can touch the hull (m). */
const REACH = 5;

export function rover(count: number): Ride {
  const objects = [...ROVER.cans, ...ROVER.craters, ...ROVER.boulders].sort((a, b) => a[1] - b[1]);
  const [objectX, objectZ, radius] = [0, 1, 2].map((at) =>
    Float64Array.from(objects, (each) => each[at] ?? 2),
  );
  const solid = Uint8Array.from(objects, (each) => Number(ROVER.boulders.includes(each)));
  const [x, z, speed] = (["x", "z", "speed"] as const).map((field) =>
    Float64Array.from({ length: count }, (_, i) => roverStart(i)[field]),
  );
  const [y, heading, touches] = Array.from({ length: 3 }, () => new Float64Array(count));
  const nearest = new Int32Array(count);

  function step(i: number): void {
    speed[i] = Math.min(BUGGY.topSpeed, speed[i] + BUGGY.accel * DT);
    x[i] += speed[i] * Math.sin(heading[i]) * DT;
    z[i] += speed[i] * Math.cos(heading[i]) * DT;
    while (objectZ[nearest[i]] < z[i] - REACH) nearest[i]++;
    for (let object = nearest[i]; objectZ[object] < z[i] + REACH; object++) {
      const dx = x[i] - objectX[object];
      const dz = z[i] - objectZ[object];
      const room = Math.sqrt(dx * dx + dz * dz) / (radius[object] + BUGGY.radius);
      if (room >= 1) continue;
      touches[i]++;
      if (solid[object] === 0) continue;
      x[i] = objectX[object] + dx / room;
      z[i] = objectZ[object] + dz / room;
    }
    y[i] = TERRAIN.heightAt(x[i], z[i]);
  }

  return {
    run(ticks: number): void {
      for (let tick = 0; tick < ticks; tick++) for (let i = 0; i < count; i++) step(i);
    },
    reached: (vehicle: number): number => z[vehicle],
  };
}
