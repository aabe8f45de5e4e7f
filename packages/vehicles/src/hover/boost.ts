import type { SoloSite } from "./site.ts";

/** Spends the meter for as long as the button is held. */
export function boostHover({ components, emit }: SoloSite, bike: number, dt: number): void {
  const { Controls, Airborne, Hover, BikeStats } = components;
  const drive = Airborne.on[bike] === 1 ? BikeStats.airDrive[bike] : 1;
  if (Controls.boost[bike] === 0 || Hover.meter[bike] === 0 || drive === 0) {
    Hover.boosting[bike] = 0;
    return;
  }
  if (Hover.boosting[bike] === 0) emit?.({ type: "boost", entity: bike });
  Hover.boosting[bike] = 1;
  Hover.meter[bike] = Math.max(0, Hover.meter[bike] - (drive * dt) / BikeStats.boostSeconds[bike]);
}
