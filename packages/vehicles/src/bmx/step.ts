import { checkStep, refuseControls } from "../checks.ts";
import { checkWritten } from "../site.ts";
import { flyBmx } from "./flight.ts";
import { landBmx } from "./landing.ts";
import { launchBmx } from "./launch.ts";
import { rideBmx } from "./ride.ts";
import { controlBmx } from "./rider.ts";
import type { BmxSite } from "./site.ts";

/** All that the five systems do, for a host with no ECS. */
export function stepBmxSite(
  { components, ground, emit }: BmxSite,
  bikes: readonly number[],
  dt: number,
): void {
  checkStep(dt);
  for (const bike of bikes) {
    checkWritten(components.BmxStats.gravity, bike, "initBmx");
    if (Number.isNaN(components.Controls.throttle[bike])) refuseControls(bike);
    controlBmx(components, bike, dt);
    const launch = launchBmx(components, bike, ground, dt);
    if (launch) emit?.(launch);
    const landing = landBmx(components, bike, ground, dt);
    if (landing) emit?.(landing);
    rideBmx(components, bike, ground, dt);
    flyBmx(components, bike, dt);
  }
}
