import { createRandom } from "hangtime/sim";
import { expect, test, vi } from "vitest";
import { PALETTES } from "./palette.ts";
import { drawFlags } from "./trackside.ts";

// Pixi reads this as it loads, and Node 20 has none.
vi.hoisted(() => vi.stubGlobal("navigator", { userAgent: "" }));

function verticesFor(flags) {
  const packed = new Uint32Array(3);
  const vertices = new Float32Array(packed.buffer);
  const batch = { stride: 3, packed, vertices, indices: new Uint32Array(3), vertexCount: 0, indexCount: 0 };
  const flat = { left: 0, width: 1024, heightAt: () => 0, slopeAt: () => 0, random: createRandom(0) };
  const checkpoints = Array.from({ length: flags }, (_, i) => (1000 * i) / flags);
  drawFlags(batch, flat, { checkpoints }, PALETTES.dusk);
  return batch.vertexCount;
}

test("checkpoints too close to tell apart add nothing more to draw", () => {
  expect(verticesFor(20)).toBeGreaterThan(verticesFor(10));
  expect(verticesFor(2000)).toBeLessThan(1.1 * verticesFor(200));
});
