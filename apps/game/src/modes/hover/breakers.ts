import { type Swell, swellTerms } from "hangtime/modes";
import { TAU } from "hangtime/vehicles";
import { smoothStep } from "../../render/motion.ts";
import { randomAt } from "../../render/noise.ts";
import type { Sprites } from "../../render/world/sprites.ts";
import type { Palette } from "./palette.ts";
import { breakOf } from "./sea-terms.ts";
import { heightOf, type Water } from "./water.ts";

/** Plumes are drawn this far ahead and to each side of the camera, and this far apart along a crest (m). */
const [SIGHT, ASIDE, SPACING] = [130, 55, 1.7];
/** Each rises and falls in this time (s). */
const LIFE = 1.1;

/** The spray that a breaking swell throws up along its crests. It is a function of the time alone. */
export function drawBreakers(
  water: Water,
  sprites: Sprites,
  swell: Swell,
  { sea }: Palette,
  detail: number,
): void {
  const { camera, time } = water;
  const { x, z, radius, length, amplitude } = swell;
  const breaking = breakOf(swell);
  if (breaking === 0 || Math.hypot(x - camera.x, z - camera.z) > radius + SIGHT) return;
  const { perX, perZ, perSecond } = swellTerms(swell);
  const [east, north] = [(perX * length) / TAU, (perZ * length) / TAU];
  const [along, across] = [camera.x * east + camera.z * north, camera.x * north - camera.z * east];
  const travelled = length * (0.25 + (perSecond * time) / TAU);
  // Short waves have more crests, and so fewer plumes on each.
  const spacing = (SPACING * Math.max(1, 45 / length)) / detail;
  const tail = { x: 0, y: 0, z: 0 };
  for (
    let crest = Math.ceil((along - SIGHT - travelled) / length);
    crest * length + travelled < along + SIGHT;
    crest++
  ) {
    for (let i = Math.ceil((across - ASIDE) / spacing); i * spacing < across + ASIDE; i++) {
      const luck = randomAt(crest, i);
      const age = (time / LIFE + luck) % 1;
      const [on, aside] = [crest * length + travelled + 1.5 - 3 * age, spacing * (i + luck)];
      const at = { x: on * east + aside * north, y: 0, z: on * north - aside * east };
      const ahead = (at.x - camera.x) * camera.forward.x + (at.z - camera.z) * camera.forward.z;
      const strength =
        breaking *
        smoothStep(0.9, 0.7, Math.hypot(at.x - x, at.z - z) / radius) *
        smoothStep(6, 20, ahead) *
        smoothStep(SIGHT, 0.7 * SIGHT, ahead);
      if (strength === 0) continue;
      const size = amplitude * strength * (0.14 + 0.2 * randomAt(i, crest));
      at.y = heightOf(water, at.x, at.z);
      at.y += 4 * size * age * (1 - age);
      tail.x = -4 * size * age * east;
      tail.y = 2 * size * age;
      tail.z = -4 * size * age * north;
      sprites.add(at, size * (0.9 + 2 * age), sea.foam, 1.2 * (1 - age) ** 1.5 * Math.min(1, 8 * age), {
        tail,
        softness: 0.6 + 0.4 * age,
        glow: 0.15,
      });
    }
  }
}
