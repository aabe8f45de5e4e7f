import { boostHover } from "./boost.ts";
import { driftHover } from "./drift.ts";
import type { SoloSite } from "./site.ts";

/** The rider's two buttons. Each can raise the cap, and neither moves the bike. */
export function controlHover(site: SoloSite, bike: number, dt: number): void {
  driftHover(site, bike, dt);
  boostHover(site, bike, dt);
}
