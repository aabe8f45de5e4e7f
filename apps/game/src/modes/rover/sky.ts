import { createRandom, nextRandom, type Random, randomBetween } from "hangtime/sim";
import { type Batch, vertex } from "../../render/batch.ts";
import { mix } from "../../render/colour.ts";
import { noise } from "../../render/noise.ts";
import { disc, ellipse, type Point, polygon, ring, strip } from "../../render/shapes.ts";
import { around } from "./primitives.ts";
import type { Region } from "./regions.ts";

/** From overhead down to the horizon. */
const SPACE = [0x04040e, 0x060716, 0x0b0c26, 0x1a1947];
const EARTH = { sea: 0x2f7fe0, land: 0x8fcfa8, cloud: 0xeef6ff, air: 0x6fb8ff, night: 0x070b26 };
/** How far the Earth's lit side is tipped up from the right (rad). */
const EARTH_TIP = -0.35;

/** Drawn about the middle of the horizon, `high` under the top of the screen, with room to slide to each side. */
export function drawSky(batch: Batch, width: number, high: number, region: Region): void {
  const random = createRandom(7);
  const size = Math.min(high, 0.42 * width);
  strip(batch, SPACE.length + 1, (i) => {
    const y = i < SPACE.length ? high * (i / (SPACE.length - 1) - 1) : high / 2;
    for (const x of [-width, width]) vertex(batch, x, y, SPACE[i] ?? SPACE[i - 1]);
  });
  const milkyWay = (x: number): number => 0.55 - (0.9 * x) / width;
  for (let i = 0; i < 60; i++) {
    const x = width * (i / 50 - 0.6);
    const centre = { x, y: -high * (milkyWay(x) + randomBetween(random, -0.1, 0.1)) };
    const reach = size * randomBetween(random, 0.15, 0.4);
    ellipse(batch, centre, 2 * reach, reach, i % 3 ? 0x6a62d8 : 0xd08ac0, 0.055, 0);
  }
  for (let i = 0; i < 700; i++) {
    const x = width * randomBetween(random, -1, 1);
    // Half of them crowd into a slanting band.
    const band = milkyWay(x) + 0.2 * (nextRandom(random) - nextRandom(random));
    const y = -high * (i % 2 ? band : nextRandom(random));
    const bright = nextRandom(random) ** 5;
    if (y < 0) disc(batch, { x, y }, 0.55 + bright, i % 5 ? 0xffffff : 0xffd9a0, 0.3 + 0.7 * bright, 5);
  }
  const radius = region.earthSize * size;
  const earth = {
    x: Math.min(0.1 * width + 0.5 * size, 0.46 * width - radius),
    y: -region.earthHeight * (0.3 * high + 0.26 * size),
  };
  drawEarth(batch, earth, radius, region.phase, random);
  drawRange(batch, width, 0.2 * size, 3, [0x222152, 0x4b4880]);
  drawRange(batch, width, 0.11 * size, 8, [0x34326a, 0x7a75a3]);
}

function drawEarth(batch: Batch, centre: Point, radius: number, phase: number, random: Random): void {
  /** A place on the globe's near side, by its longitude and latitude. */
  const place = (east: number, north: number): Point => {
    const x = radius * Math.sin(Math.max(-Math.PI / 2, Math.min(east, Math.PI / 2))) * Math.cos(north);
    const y = -radius * Math.sin(north);
    const [cos, sin] = [Math.cos(EARTH_TIP), Math.sin(EARTH_TIP)];
    return { x: centre.x + x * cos - y * sin, y: centre.y + x * sin + y * cos };
  };
  ring(batch, centre, radius, 1.7 * radius, EARTH.sea, 0.14, 0, 48);
  ring(batch, centre, radius, 1.09 * radius, EARTH.air, 0.5, 0, 64);
  disc(batch, centre, radius, EARTH.sea, 1, 64);
  for (const [east, north, size] of [
    [0.1, 0.55, 0.42],
    [0.5, -0.25, 0.4],
    [0.62, -0.62, 0.24],
    [1.2, 0.45, 0.4],
    [-0.7, 0.2, 0.4],
  ]) {
    const coast = Array.from({ length: 29 }, (_, i) => {
      const [cos, sin] = [Math.cos((i * Math.PI) / 14), Math.sin((i * Math.PI) / 14)];
      const reach = size * (0.35 + noise(9 * east + 1.7 * cos, 9 * north + 1.7 * sin));
      return place(east + reach * cos, north + reach * sin);
    });
    polygon(batch, [place(east, north), ...coast], EARTH.land);
  }
  // Each front of cloud is a curl of overlapping puffs.
  for (let front = 0; front < 9; front++) {
    const [east, north] = [randomBetween(random, -0.5, 1.1), -1.2 + 0.3 * front];
    const curl = randomBetween(random, 0.5, 1) * Math.sign(north);
    for (let puff = 0; puff < 12; puff++) {
      const along = puff / 11;
      const size = randomBetween(random, 0.03, 0.06) + 0.06 * Math.sin(Math.PI * along);
      const middle = [east + 0.9 * (along - 0.5), north + 0.35 * curl * along * along];
      const edge = around(10, (cos, sin) =>
        place(middle[0] + 1.5 * size * cos, middle[1] + 0.75 * size * sin),
      );
      polygon(batch, edge, EARTH.cloud);
    }
  }
  strip(batch, 33, (i) => {
    for (const [east, alpha] of [
      [-2, 0.93],
      [phase - 0.42, 0.88],
      [phase - 0.16, 0.3],
      [phase + 0.5, 0],
    ]) {
      const { x, y } = place(east, Math.PI * (i / 32 - 0.5));
      vertex(batch, x, y, EARTH.night, alpha);
    }
  });
}

/** Far peaks, each with a shaded left side and a sunlit right. */
function drawRange(batch: Batch, width: number, tallest: number, seed: number, [dark, lit]: number[]): void {
  const random = createRandom(seed);
  for (let x = -width; x < width; x += tallest * randomBetween(random, 1.5, 4)) {
    const peak = { x, y: -tallest * randomBetween(random, 0.3, 1) };
    const foot = (run: number): Point => ({ x: x + run * (tallest - peak.y), y: tallest });
    const spur = { x: x + tallest * randomBetween(random, -0.1, 0.6), y: 0.35 * peak.y };
    polygon(batch, [peak, foot(-randomBetween(random, 2, 3)), foot(2)], dark);
    polygon(
      batch,
      [spur, peak, foot(randomBetween(random, 2, 3)), foot(-0.3)],
      mix(dark, lit, randomBetween(random, 0.6, 1)),
    );
  }
}
