// The physics always works on its own Transform, in its own axes. A view shows the result to a host that has others.
import { checkFits } from "./columns.ts";
import { type HostTransform, hostTransformOf, POSE, type VehicleComponents } from "./components.ts";
import type { VehicleName } from "./site.ts";

export interface View {
  /** The host's own store, if it has one. It is written and never read. */
  readonly Transform?: HostTransform;
  /** Whether the host's right is the physics' left. */
  readonly isMirrored?: boolean;
  /** Notes where a vehicle is: before each step, and when it is placed, so that no picture blends across the jump. */
  remember?(entity: number): void;
  /** Writes the host's store. */
  show(entity: number): void;
  fromHost?<Values extends object>(values: Values): Values;
}

/** The view of a host that has a Transform of its own, and the physics' axes and units. */
export function plainView({ Transform: ours }: VehicleComponents, name: VehicleName): View | undefined {
  const Transform = hostTransformOf(ours);
  return (
    Transform && {
      Transform,
      show(entity: number): void {
        for (const field of POSE) write(Transform[field], entity, ours[field][entity]);
        write(Transform.angle, entity, angleOf(name, ours.heading[entity], ours.pitch[entity]));
      },
    }
  );
}

/** Shows a vehicle that has jumped to where it is. */
export function showAnew(view: View | undefined, entity: number): void {
  view?.remember?.(entity);
  view?.show(entity);
}

/** The nose's direction in 2D: from +x toward +y for a BMX, seen from the side, and toward +z for the others. */
export function angleOf(name: VehicleName, heading: number, pitch: number): number {
  return name === "Bmx" ? pitch : Math.PI / 2 - heading;
}

export function write(column: HostTransform["x"], entity: number, value: number): void {
  if (!column) return;
  if (!Array.isArray(column)) checkFits(entity, column);
  column[entity] = value;
}
