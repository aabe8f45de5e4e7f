import type { RoverRun } from "hangtime/modes";
import { localToWorld } from "../../render/transform.ts";
import type { Lamp, Lighting } from "../../render/world/lighting.ts";
import type { Placement } from "../view.ts";
import type { Land } from "./land.ts";
import { LAMP, type Palette } from "./palette.ts";
import { beside } from "./spot.ts";

/** Where the sun may stand, from the way that a route faces (rad). From the side, it shows the ground's shape best. */
const BEARINGS = [1.25, -1.25, 1.6, -1.6, 0.9, -0.9, 1.95, -1.95, 0.6, -0.6];
/** How far toward the sun the ground is tried, for what would shade the way (m). */
const RANGES = [40, 70, 110, 170, 250, 350, 480, 650, 900];
const PLACES = 16;
/** The sun climbs until it reaches this share of the way, or is at its highest. */
const SUNLIT = 0.65;
/** rad. */
const HIGHEST = 0.34;
const FALLOFF = 0.4;
const ORIGIN = { x: 0, y: 0, z: 0 };

/** The way that a route faces at its landmark, where the sky is laid out to be seen. */
export function vistaOf({ course, ground }: RoverRun): number {
  return (
    course.landmark?.heading ??
    (ground ? Math.atan2(ground.way.lines[0][0].forwardX, ground.way.lines[0][0].forwardZ) : 0)
  );
}

/** Its sun is as low as it can be without leaving the way in the shadow of a mountain. */
export function lightingOf(run: RoverRun, land: Land, palette: Palette): Lighting {
  const { colour, exposure, shade, isNight } = palette;
  const length = Math.min(run.course.length ?? 1000, 10_000);
  const places = Array.from({ length: PLACES }, (_, i) => land.gateAt((length * i) / (PLACES - 1)));
  // The landmark, which comes first, must be lit whatever else is.
  if (run.course.landmark)
    places.unshift({ ...places[0], ...beside(run.course.landmark, 0, -1.5 * run.course.landmark.size) });
  const suns = (isNight ? [0.3] : BEARINGS).map((turn) => {
    const bearing = vistaOf(run) + turn;
    const skylines = places.map(({ x, z }) => {
      const heightAt = (range: number): number =>
        land.heightAt(x + range * Math.sin(bearing), z + range * Math.cos(bearing), 8);
      return Math.max(...RANGES.map((range) => Math.atan((heightAt(range) - heightAt(0)) / range)));
    });
    const needed = Math.max(skylines[0], skylines.sort((a, b) => a - b)[Math.floor(SUNLIT * PLACES)]) + 0.04;
    return { bearing, height: Math.max(palette.height, needed) };
  });
  const [best] = suns.sort((a, b) => a.height - b.height);
  const height = Math.min(best.height, HIGHEST);
  const onLevelGround = (Math.sin(height) * (1 + FALLOFF)) / (Math.sin(height) + FALLOFF);
  return {
    sun: { ...best, height, colour, strength: exposure / onLevelGround, falloff: FALLOFF },
    ambient: { sky: shade, ground: isNight ? 0x283050 : 0x605c60, fill: isNight ? 0x303650 : 0x46464e },
    fog: { colour: palette.glow, distance: 5000 },
    shadows: { near: 42, far: 520, essential: true },
    lamp: isNight
      ? { position: ORIGIN, direction: ORIGIN, colour: LAMP, strength: 3.2, reach: 48, spread: 0.6 }
      : undefined,
  };
}

/** The headlamp keeps level in a flight, so that it still finds the landing. */
export function aimLamp(lamp: Lamp, rover: Placement, isFlying: boolean): void {
  lamp.position = localToWorld({ ...rover, pitch: 0, roll: 0 })(0, 2.4, 2);
  lamp.direction = localToWorld({ ...rover, ...ORIGIN, pitch: isFlying ? -0.3 : rover.pitch - 0.12 })(
    0,
    0,
    1,
  );
}
