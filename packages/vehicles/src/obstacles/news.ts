import type { BodySite } from "./body.ts";
import { bumpEvent, type Vector } from "./events.ts";
import { causeOf, type Surroundings, type Thing } from "./near.ts";
import { beginsTouch, isTouching, keyOf, type Touch } from "./touch.ts";

/** Notes the body's touch of a solid, and returns whether it is worth a bump. */
export function isNews({ body }: Surroundings, touch: Touch, solid: Thing, closing: number): boolean {
  const key = keyOf(solid.entity, solid.id);
  const counts = closing >= body.leastBump || isTouching(touch, body.entity, key, body.now);
  return counts && beginsTouch(touch, body.entity, key, body.now);
}

export function report(site: BodySite, solid: Thing, at: Vector, normal: Vector, speed: number): void {
  site.emit?.(bumpEvent(site.around.body.entity, causeOf(solid), at, normal, speed));
}
