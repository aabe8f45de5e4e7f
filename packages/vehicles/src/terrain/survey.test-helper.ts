// Made-up elevation data with the faults of real data, and what a ride over it is like.
import { lib } from "../host.test-helper.ts";
import { driver } from "./driver.test-helper.ts";

const [COLUMNS, ROWS] = [700, 61];
export const GRID = { columns: COLUMNS, spacing: 2, x: -100, z: -60 };
const SECONDS = 40;

/** Hills that launch none of the vehicles. */
export const truth = (x, z) =>
  640 + 14 * Math.sin(x / 110 + z / 300) + 3 * Math.sin(x / 47 - z / 90) + 0.02 * z;

/** `error` is the deviation of the sensor's noise (m), from a sum of three seeded draws. */
function survey(Store, error, encode) {
  let seed = 1;
  function draw() {
    seed = (seed * 48271) % 2147483647;
    return (2 * seed) / 2147483647 - 1;
  }
  return Store.from({ length: COLUMNS * ROWS }, (_, i) => {
    const height = truth(
      GRID.x + GRID.spacing * (i % COLUMNS),
      GRID.z + GRID.spacing * Math.floor(i / COLUMNS),
    );
    return encode(height + error * (draw() + draw() + draw()));
  });
}

export const SURVEYS = {
  "Int16, whole metres": { heights: survey(Int16Array, 0.15, Math.round), scale: 1 },
  "8 bits over 100 m": {
    heights: survey(Uint8Array, 0.05, (y) => Math.round((y - 590) * 2.55)),
    scale: 1 / 2.55,
  },
  "Float32, 0.3 m of noise": { heights: survey(Float32Array, 0.3, (y) => y), scale: 1 },
};

export const RIDERS = {
  BMX: { kind: "Bmx", speed: 12, stats: { landingTolerance: 0.7 } },
  Rover: { kind: "Rover", speed: 15 },
  "Air rover": { kind: "Rover", speed: 15, stats: lib.ROVER_AIR },
  "Hover bike": { kind: "Hover", speed: 25 },
};

/** At full throttle and 60 Hz. `jolt` is the root mean square of the vertical acceleration (m/s²). */
export function measure({ kind, speed, stats }, terrain) {
  const game = driver(kind, terrain, { speed, stats, throttle: 1 });
  const heights = Array.from({ length: 60 * SECONDS }, () => {
    game.Controls.throttle[game.entity] = 1 - (kind === "Hover" ? 0 : game.Airborne.on[game.entity]);
    game.run(1);
    return game.Transform.y[game.entity];
  });
  const squares = heights.slice(2).map((y, i) => ((y - 2 * heights[i + 1] + heights[i]) * 3600) ** 2);
  return {
    launches: game.events.filter(({ type }) => type === "launch").length,
    speed: game.Transform.x[game.entity] / SECONDS,
    jolt: Math.sqrt(squares.reduce((sum, each) => sum + each) / squares.length),
  };
}
