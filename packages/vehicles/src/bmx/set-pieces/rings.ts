import type { BmxComponents, BmxEvent } from "../components.ts";
import { heightAfter } from "../flight.ts";
import { firstReaching, type SpanIndex } from "./spans.ts";

/** Each is `[x, y, radius]`. */
export type Rings = SpanIndex<readonly number[]>;

/** Counts the rings that the next `seconds` of a flight pass through, going forward. */
export function passRings(
  bikes: BmxComponents,
  bike: number,
  rings: Rings,
  seconds: number,
  emit?: (event: BmxEvent) => void,
): void {
  const { Transform, Bmx } = bikes;
  const from = Transform.x[bike];
  const vx = Bmx.vx[bike];
  for (let i = firstReaching(rings, from); rings.from[i] < from + vx * seconds; i++) {
    const [x, y, radius] = rings.items[i];
    if (Math.abs(heightAfter(bikes, bike, (x - from) / vx) - y) > radius) continue;
    Bmx.rings[bike]++;
    emit?.({ type: "ring", entity: bike, x, y });
  }
}
