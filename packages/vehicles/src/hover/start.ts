import { larger } from "../maths.ts";
import type { SoloSite } from "./site.ts";

/** A press of `boost` within `startWindow` of a bike's first step is a third-tier mini-turbo. One held from before is too early. */
export function startHover({ components, emit }: SoloSite, bike: number, dt: number): void {
  const { Controls, Hover, BikeStats } = components;
  const early = Hover.startFor[bike] === BikeStats.startWindow[bike];
  Hover.startFor[bike] = larger(Hover.startFor[bike] - dt, 0);
  if (Controls.boost[bike] === 0) return;
  Hover.startFor[bike] = 0;
  if (!early) {
    Hover.turbo[bike] = BikeStats.tier3Turbo[bike];
    Hover.turboFor[bike] = BikeStats.tier3Seconds[bike];
  }
  emit?.({ type: "start", entity: bike, early });
}
