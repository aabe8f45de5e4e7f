import { boostHover } from "./boost.ts";
import { driftHover } from "./drift.ts";
import type { SoloSite } from "./site.ts";
import { tuckHover } from "./tuck.ts";

/** The three things that a rider does to raise the cap. None of them moves the bike. */
export function controlHover(site: SoloSite, bike: number, dt: number): void {
  driftHover(site, bike, dt);
  boostHover(site, bike, dt);
  tuckHover(site, bike, dt);
}
