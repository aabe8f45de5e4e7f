import { cos, sin } from "../maths.ts";
import { takeOff } from "./flight.ts";
import type { RoverSite } from "./site.ts";
import { addVelocity, speedAlong } from "./velocity.ts";

/**
 * Adds to a rover's velocity. On the ground only the part along it acts, unless the part away from it is more than
 * gravity would take back in `hold` seconds. That throws it, out of a crater too.
 */
export function kickRover(
  site: RoverSite,
  rover: number,
  vx: number,
  vy: number,
  vz: number,
  hold: number,
): void {
  const { Transform, Airborne, Rover, RoverStats } = site.components;
  if (Airborne.on[rover] === 0) {
    const ahead = sin(Transform.pitch[rover]) / cos(Transform.pitch[rover]);
    const left = sin(Transform.roll[rover]) / cos(Transform.roll[rover]);
    const gradeX = ahead * Rover.forwardX[rover] - left * Rover.forwardZ[rover];
    const gradeZ = ahead * Rover.forwardZ[rover] + left * Rover.forwardX[rover];
    const away = vy - vx * gradeX - vz * gradeZ;
    if (!(away > RoverStats.gravity[rover] * hold)) {
      const borne = away / (1 + ahead * ahead + left * left);
      addVelocity(site, rover, vx + borne * gradeX, vz + borne * gradeZ);
      return;
    }
    takeOff(site, rover, speedAlong(site, rover, gradeX, gradeZ));
    Rover.stalledFor[rover] = 0;
    site.emit({ type: "launch", entity: rover, x: Transform.x[rover], z: Transform.z[rover] });
  }
  addVelocity(site, rover, vx, vz);
  Rover.vy[rover] += vy;
}
