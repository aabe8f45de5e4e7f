import { BufferImageSource, type TextureSource } from "pixi.js";
import { randomAt } from "../noise.ts";

const SIZE = 256;
const HOLLOWS = 1500;

/** A tile of pits and lumps of all sizes. Red and green are its slopes, and blue is how pale it is. */
export function createGrain(): TextureSource {
  const heights = new Float32Array(SIZE * SIZE);
  const at = (x: number, y: number): number => (x & (SIZE - 1)) + SIZE * (y & (SIZE - 1));
  for (let i = 0; i < HOLLOWS; i++) {
    const radius = 1.4 + 3 * randomAt(i, 1) ** 3 + 14 * randomAt(i, 2) ** 40;
    const [x, y] = [3, 4].map((salt) => Math.floor(SIZE * randomAt(i, salt)));
    const depth = radius * (i % 3 === 0 && radius < 3 ? -0.5 : 0.3) * (0.3 + randomAt(i, 5));
    const reach = Math.ceil(1.6 * radius);
    for (let down = -reach; down <= reach; down++) {
      for (let across = -reach; across <= reach; across++) {
        const out = (across * across + down * down) / (radius * radius);
        heights[at(x + across, y + down)] += depth * (1.5 * out - 1) * Math.max(0, 1 - out / 2.5) ** 3;
      }
    }
  }
  const resource = new Uint8ClampedArray(4 * SIZE * SIZE);
  for (let y = 0; y < SIZE; y++) {
    for (let x = 0; x < SIZE; x++) {
      const i = at(x, y);
      resource[4 * i] = 128 + 64 * (heights[at(x + 1, y)] - heights[at(x - 1, y)]);
      resource[4 * i + 1] = 128 + 64 * (heights[at(x, y + 1)] - heights[at(x, y - 1)]);
      resource[4 * i + 2] = 96 + 64 * randomAt(x, y) + 16 * heights[i];
      resource[4 * i + 3] = 255;
    }
  }
  return new BufferImageSource({
    resource: new Uint8Array(resource.buffer),
    width: SIZE,
    height: SIZE,
    format: "rgba8unorm",
    addressMode: "repeat",
    autoGenerateMipmaps: true,
  });
}
