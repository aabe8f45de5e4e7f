import { atan, cos, sin, wrapAngle } from "../maths.ts";
import type { SoloSite } from "./site.ts";

/**
 * Turns the hull's tilts into angles, and its heading into a forward vector. Roll is about the pitched hull's own
 * axis. A trick turns only the angles, and not the probes.
 */
export function poseHover({ components: { Transform, Hover } }: SoloSite, bike: number): void {
  const tilt = Hover.bowTilt[bike];
  Transform.pitch[bike] = atan(tilt);
  Transform.roll[bike] = atan((0 - Hover.sideTilt[bike]) / Math.sqrt(1 + tilt * tilt));
  if (Hover.flipLeft[bike] !== 0)
    Transform.pitch[bike] = wrapAngle(Transform.pitch[bike] - Hover.flipLeft[bike]);
  if (Hover.rollLeft[bike] !== 0)
    Transform.roll[bike] = wrapAngle(Transform.roll[bike] - Hover.rollLeft[bike]);
  Hover.forwardX[bike] = sin(Transform.heading[bike]);
  Hover.forwardZ[bike] = cos(Transform.heading[bike]);
}
