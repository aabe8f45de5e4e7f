// What the bikes leave on the water: shadows and wakes.
import type { HoverRun } from "hangtime/modes";
import { clamp, type HoverSurface, TAU } from "hangtime/vehicles";
import { type Lens, type Projected, project } from "../../picture/lens.ts";
import { strip } from "../../picture/shapes.ts";
import { type Sketch, vertex } from "../../picture/sketch.ts";
import type { Palette } from "./palette.ts";
import type { Racer } from "./racers.ts";

/** The sea as one frame sees it. */
export interface Water {
  lens: Lens;
  sea: HoverSurface;
  time: number;
}

interface Churn {
  x: number;
  z: number;
  heading: number;
  strength: number;
  age: number;
}

const WAKE_SECONDS = 0.9;
const CHURN_SPACING = 0.7;
/** Nothing on the water is drawn nearer the lens, or further from it, than this (m). */
const TOO_NEAR = 1;
const TOO_FAR = 130;

export function onWater({ lens, sea, time }: Water, x: number, z: number, above = 0): Projected {
  return project(lens, x, sea.heightAt(x, z, time) + above, z);
}

/** A ring that lies on the water, `stretch` times as long along `heading`. Each band is a radius and an alpha. */
export function drape(
  sketch: Sketch,
  water: Water,
  centre: { x: number; z: number; heading: number },
  stretch: number,
  colour: number,
  bands: readonly (readonly [radius: number, alpha: number])[],
): void {
  const { depth } = onWater(water, centre.x, centre.z);
  if (depth < TOO_NEAR + stretch * bands[bands.length - 1][0] || depth > TOO_FAR) return;
  const [east, north] = [Math.sin(centre.heading), Math.cos(centre.heading)];
  const sides = depth < 25 ? 24 : 10;
  strip(sketch, sides + 1, (i) => {
    const [across, along] = [Math.sin((TAU * i) / sides), stretch * Math.cos((TAU * i) / sides)];
    for (const [radius, alpha] of bands) {
      const { x, y } = onWater(
        water,
        centre.x + radius * (along * east + across * north),
        centre.z + radius * (along * north - across * east),
      );
      vertex(sketch, x, y, colour, alpha);
    }
  });
}

export function createWakes(
  { stores: { Airborne, Hover }, field }: HoverRun,
  palette: Palette,
): (sketch: Sketch, water: Water, racers: readonly Racer[], seconds: number) => void {
  const trails = field.map((): Churn[] => []);
  const { foam } = palette.sea;

  function drawWake(sketch: Sketch, water: Water, trail: readonly Churn[]): void {
    const seen = trail.filter(({ x, z }) => {
      const { depth } = project(water.lens, x, 0, z);
      return depth > 2 * TOO_NEAR && depth < TOO_FAR;
    });
    // Two crisp arms, and softer white water between them.
    for (const side of [-1, 1]) {
      strip(sketch, seen.length, (i) => {
        const { x, z, heading, strength, age } = seen[i];
        const fade = strength * (1 - age / WAKE_SECONDS) ** 1.5;
        const spread = 0.15 + 3.1 * age ** 0.62;
        const ragged = 0.76 + 0.13 * Math.sin(0.9 * x + 1.1 * z + 2 * side);
        for (const [share, alpha] of [
          [0, 0.55],
          [ragged - 0.02, 0.1],
          [ragged, 0.85],
          [1, 1],
        ]) {
          const out = side * share * spread;
          const point = onWater(water, x + out * Math.cos(heading), z - out * Math.sin(heading));
          vertex(sketch, point.x, point.y, foam, alpha * fade);
        }
      });
    }
  }

  return (sketch, water, racers, seconds): void => {
    for (const [i, { entity, placement }] of racers.entries()) {
      const trail = trails[i];
      for (const churn of trail) churn.age += seconds;
      while (trail[0]?.age >= WAKE_SECONDS) trail.shift();
      const speed = Math.hypot(Hover.vx[entity], Hover.vz[entity]);
      const strength = Airborne.on[entity] === 1 ? 0 : clamp(speed / 14, 0, 1);
      const head = {
        x: placement.x,
        z: placement.z,
        heading: Math.atan2(Hover.vx[entity], Hover.vz[entity]),
        strength,
        age: 0,
      };
      const last = trail.at(-1);
      drawWake(sketch, water, [...trail, head]);
      if (!last || Math.hypot(last.x - head.x, last.z - head.z) > CHURN_SPACING) trail.push(head);

      const height = placement.y - water.sea.heightAt(placement.x, placement.z, water.time);
      const shade = 0.6 / (1 + 0.12 * Math.max(0, height));
      drape(sketch, water, placement, 1.75, palette.sea.trough, [
        [0, shade],
        [0.62, shade],
        [0.8, 0],
      ]);
      // The downwash, which shows when the bike is too slow to leave a wake.
      for (const phase of strength < 1 && Airborne.on[entity] === 0 ? [0, 0.5] : []) {
        const age = (0.7 * water.time + phase) % 1;
        const alpha = 2.2 * (1 - strength) * age * (1 - age) ** 2;
        drape(sketch, water, placement, 1.3, foam, [
          [0.7 + 1.1 * age, 0],
          [0.95 + 1.1 * age, 1.6 * alpha],
        ]);
      }
    }
  };
}
