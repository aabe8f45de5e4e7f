import { type BmxCourse, LANDMARKS, type Landmark, WORLDS, type World, worldAt } from "hangtime/modes";
import { createRandom } from "hangtime/sim";
import { mix } from "../../../render/colour.ts";
import type { Palette } from "../palette.ts";
import { rollOf, type Sight, tonesOf } from "./art.ts";
import { CANYON_SIGHTS } from "./canyon/landmarks.ts";
import { GLACIER_SIGHTS } from "./glacier/landmarks.ts";
import { HARBOUR_SIGHTS } from "./harbour/landmarks.ts";
import { wrap } from "./outlook.ts";
import type { Pen } from "./pen.ts";

export type Site = NonNullable<BmxCourse["landmark"]>;

export const SIGHTS: Record<Landmark, Sight> = { ...CANYON_SIGHTS, ...HARBOUR_SIGHTS, ...GLACIER_SIGHTS };

/** An endless course has a landmark in the middle of each such length (units). */
const ENDLESS_SPACING = 12_000;

/** The landmark that may be in sight from x, in one of a course's worlds. */
export function siteNear(course: BmxCourse, world: World | undefined, x: number): Site | undefined {
  if (course.endless === undefined) return course.landmark;
  const index = Math.floor(x / ENDLESS_SPACING);
  const middle = (index + 0.5) * ENDLESS_SPACING;
  if (!world || worldAt(course, middle) !== world) return undefined;
  // One as far off as the sky would not have passed by the time that the next is due.
  const kinds = LANDMARKS.filter((kind, i) => WORLDS[Math.floor(i / 5)] === world && !SIGHTS[kind].parallax);
  return { kind: kinds[wrap(course.endless + index + Math.floor(index / 12), kinds.length)], x: middle };
}

/** Any landmark may stand in any world: in the sea, which mirrors it and hides its foot, or on a rise. */
export function drawLandmark(pen: Pen, kind: Landmark, palette: Palette, isAtSea: boolean): void {
  const [sight, tones] = [SIGHTS[kind], tonesOf(palette)];
  const draw = (): void => sight.draw(pen, tones, rollOf(createRandom(5)));
  if (isAtSea) pen.at(0, 0, 1, () => pen.faded((y) => (y < 0 ? 0 : 0.24 * (1 - y / 330)), draw), -0.5);
  pen.misted(mix(palette.ridges[2], palette.haze, 0.35), 190, -90, isAtSea ? 0.2 : 0.6, () => {
    if (!isAtSea && kind in HARBOUR_SIGHTS)
      pen.skyline(tones.body, -220, [-1250, -220, -1040, 1, 1040, 1, 1250, -220]);
    pen.faded((y) => (isAtSea && y < -100 ? 0 : 1), draw);
  });
}
