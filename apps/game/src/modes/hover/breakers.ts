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
      // A veil of mist lies along the crest, and a splash leaps out of it.
      at.y += size * (0.5 + 1.5 * age);
      const veil = {
        tail: { x: 3 * spacing * north, y: size * age, z: -3 * spacing * east },
        softness: 1,
        glow: 0.15,
      };
      if (i % 2 === 0) sprites.add(at, size * (1.2 + 1.6 * age), sea.foam, 2.4 * age * (1 - age), veil);
      at.y += 7 * size * age * (1 - age);
      const splash = { tail: { x: 0, y: size * (1.4 * age - 1), z: 0 }, glow: 0.15 };
      sprites.add(at, 0.2 * size, sea.foam, 2 * (1 - age), splash);
    }
  }
}
