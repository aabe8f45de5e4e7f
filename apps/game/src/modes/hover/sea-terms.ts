// The sea's height as the GPU works it out: the formula, and the numbers that it is given.
import { type HoverCourse, type Swell, swellTerms } from "hangtime/modes";
import { TAU } from "hangtime/vehicles";
import { smoothStep } from "../../render/motion.ts";

// A wave is its amplitude, its phase for each metre of x and of z, and its phase at the camera. Its area is its
// middle's offset from the camera, one over its radius squared, and its sharpness.
// Only scalar sums are used, so that a test can run this text.
export const SEA_FORMULA = `
  float shareAt(vec4 area, vec2 offset) {
    float east = offset.x - area.x, north = offset.y - area.y;
    float w = clamp(2.0 - 2.0 * area.z * (east * east + north * north), 0.0, 1.0);
    return w * w * (3.0 - 2.0 * w);
  }
  float phaseAt(vec4 wave, vec2 offset) {
    return wave.y * offset.x + wave.z * offset.y + wave.w;
  }
  float riseAt(vec4 wave, vec4 area, vec2 offset) {
    float s = sin(phaseAt(wave, offset));
    return wave.x * shareAt(area, offset) * (s + area.w * (s * s - 0.5));
  }`;

export interface SeaTerms {
  /** Four numbers for each of the course's waves, and then for each of its swells. */
  waves: Float32Array;
  areas: Float32Array;
  /** Writes both for a camera at this place and time. */
  aim(x: number, z: number, time: number): void;
}

export function createSeaTerms({ waves: everywhere = [], swells = [] }: HoverCourse): SeaTerms {
  const endless = everywhere.map((wave) => ({ ...wave, x: 0, z: 0, radius: Infinity, sharp: 0 }));
  const terms = [...endless, ...swells].map(swellTerms);
  // Pixi sends an array of one as if it were no array.
  const [waves, areas] = [0, 1].map(() => new Float32Array(4 * Math.max(2, terms.length)));
  return {
    waves,
    areas,
    aim(x, z, time): void {
      for (const [i, term] of terms.entries()) {
        const { amplitude, perX, perZ, perSecond } = term;
        waves.set([amplitude, perX, perZ, (perX * x + perZ * z - perSecond * time) % TAU], 4 * i);
        areas.set([term.x - x, term.z - z, term.radius ** -2, term.sharp], 4 * i);
      }
    },
  };
}

/** How much a swell breaks, from 0 to 1. A short, steep one that peaks does most, as over a reef. */
export function breakOf({ amplitude, length, sharp }: Swell): number {
  const steepness = amplitude / length;
  return (
    smoothStep(0.029, 0.034, steepness) *
    smoothStep(0.15, 0.35, sharp) *
    (1 - 0.7 * smoothStep(55, 62, length))
  );
}
