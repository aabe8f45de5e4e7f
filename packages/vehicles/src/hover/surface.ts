import { checkFinite } from "../checks.ts";
import { cos, STEPS_PER_RADIAN, sin, sinOfSteps, TAU } from "../maths.ts";
import { floorOf } from "../terrain/holes.ts";
import { checkedTerrain, type Terrain, type TerrainSource } from "../terrain/terrain.ts";

/** What hover bikes ride on. Make one for each world, since it keeps that world's time. */
export interface HoverSurface {
  /** One number: the time (s). HoverSystem moves it on. */
  readonly clock: Float64Array;
  /** In a hole, its floor. */
  heightAt(x: number, z: number, time: number): number;
  /** The terrain that it was made from. A sea has none. */
  readonly source?: Terrain;
  /** No slope is steeper than this (rise/run), which spares most seas the search for steep ground. */
  readonly steepest: number;
  /** For each x, y, z in `points`, writes y as it is now. An array, since passing numbers allocates. */
  sampleHeights(points: Float64Array): void;
  /** Working space: x, y and z under each of a bike's four probes, where they are and where they last were (m). */
  readonly points: Float64Array;
  readonly pointsBefore: Float64Array;
}

/** amplitude · sin(2π / length · (x · sin direction + z · cos direction − speed · t)) */
export interface Wave {
  /** From crest to crest (m). */
  length: number;
  /** From the mean level to a crest (m). */
  amplitude: number;
  /** m/s. */
  speed: number;
  /** The heading that it travels along (rad). */
  direction: number;
}

/** A surface from any terrain or height function. */
export function createHoverSurface(terrain: TerrainSource): HoverSurface {
  const source = checkedTerrain(terrain);
  const heightAt = floorOf(source);
  const clock = new Float64Array(1);
  return {
    clock,
    steepest: Infinity,
    heightAt,
    source,
    points: new Float64Array(12),
    pointsBefore: new Float64Array(12),
    sampleHeights(points: Float64Array): void {
      for (let at = 0; at < points.length; at += 3)
        points[at + 1] = heightAt(points[at], points[at + 2], clock[0]);
    },
  };
}

/** A wave as amplitude · sin(perX · x + perZ · z − perSecond · t), for a shader that draws the same sea. */
export function waveTerms({
  length,
  amplitude,
  speed,
  direction,
}: Wave): [amplitude: number, perX: number, perZ: number, perSecond: number] {
  if (!(length > 0)) throw new RangeError(`A wave's length is ${length}. Give one above 0 (m).`);
  checkFinite("A wave's", { amplitude, speed, direction });
  const perMetre = TAU / length;
  return [amplitude, perMetre * sin(direction), perMetre * cos(direction), perMetre * speed];
}

/** A sum of waves. With none, it is flat water at y = 0. */
export function createSea(waves: readonly Wave[]): HoverSurface {
  const terms = Float64Array.from(
    waves
      .map(waveTerms)
      .flatMap(([amplitude, ...rates]) => [amplitude, ...rates.map((rate) => rate * STEPS_PER_RADIAN)]),
  );
  const clock = new Float64Array(1);
  const [point, then] = [new Float64Array(3), new Float64Array(1)];
  return {
    clock,
    steepest: waves.reduce((sum, { amplitude, length }) => sum + (Math.abs(amplitude) * TAU) / length, 0),
    heightAt(x: number, z: number, time: number): number {
      point[0] = x;
      point[2] = z;
      then[0] = time;
      sumWaves(terms, then, point);
      return point[1];
    },
    points: new Float64Array(12),
    pointsBefore: new Float64Array(12),
    sampleHeights: (points) => sumWaves(terms, clock, points),
  };
}

function sumWaves(terms: Float64Array, clock: Float64Array, points: Float64Array): void {
  const time = clock[0];
  for (let at = 0; at < points.length; at += 3) {
    const x = points[at];
    const z = points[at + 2];
    let y = 0;
    for (let i = 0; i < terms.length; i += 4)
      y += terms[i] * sinOfSteps(terms[i + 1] * x + terms[i + 2] * z - terms[i + 3] * time);
    points[at + 1] = y;
  }
}
