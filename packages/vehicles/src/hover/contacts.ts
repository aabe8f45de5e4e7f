// A bike among obstacles that may move, or that have tops.
import { larger } from "../maths.ts";
import { takeBody } from "../obstacles/body.ts";
import { BOUNCE } from "../obstacles/contact.ts";
import { collect } from "../obstacles/pickups.ts";
import { slideBody } from "../obstacles/slide.ts";
import { LEAST_BUMP } from "./bump.ts";
import { HOVER_CAPSULE } from "./components.ts";
import type { HoverSite } from "./site.ts";

export function meetObstacles(site: HoverSite, bike: number, dt: number): void {
  const { Transform, Airborne, Hover, BikeStats } = site.components;
  const body = takeBody(site, bike);
  body.radius = body.below = HOVER_CAPSULE.radius;
  body.axisX = (Hover.forwardX[bike] * HOVER_CAPSULE.length) / 2;
  body.axisZ = (Hover.forwardZ[bike] * HOVER_CAPSULE.length) / 2;
  body.bounce = BOUNCE;
  body.leastBump = LEAST_BUMP;
  body.now = site.surface.clock[0];
  body.vx = Hover.vx[bike];
  body.vy = Hover.vy[bike];
  body.vz = Hover.vz[bike];
  slideBody(site, Hover, dt);
  Transform.x[bike] = body.x;
  Transform.y[bike] = body.y;
  Transform.z[bike] = body.z;
  Hover.vx[bike] = body.vx;
  Hover.vy[bike] = body.vy;
  Hover.vz[bike] = body.vz;
  collect(site, Hover, BikeStats.pickupRadius[bike], Airborne.on[bike] === 0 ? boost : undefined);
}

function boost({ components: { Hover } }: HoverSite, bike: number, speed: number, lift: number): void {
  const forward = Hover.vx[bike] * Hover.forwardX[bike] + Hover.vz[bike] * Hover.forwardZ[bike];
  const gain = speed > 0 ? larger(speed - forward, 0) : 0;
  Hover.vx[bike] += gain * Hover.forwardX[bike];
  Hover.vz[bike] += gain * Hover.forwardZ[bike];
  if (lift > 0) Hover.vy[bike] = larger(Hover.vy[bike], lift);
}
