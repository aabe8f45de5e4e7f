import type { HostTransform, Transform, VehicleComponents } from "../components.ts";
import { cos, sin, wrapAngle } from "../maths.ts";
import { checkVehicle, type Site, type VehicleName } from "../site.ts";
import { angleOf, type View, write } from "../view.ts";
import type { Factors } from "./units.ts";

/** Where to draw a vehicle, in the host's coordinates. */
export interface Pose {
  position: { x: number; y: number; z: number };
  /** Turns a model whose nose is along +z, and whose top is up. */
  quaternion: { x: number; y: number; z: number; w: number };
  /** The nose's direction in 2D: from +x toward +y for a BMX, and toward +z for the others (rad). */
  angle: number;
  /** As Transform's, with the host's own right (rad). */
  heading: number;
  pitch: number;
  roll: number;
}

/** What a frame's view needs to pose a vehicle. */
export interface Poser extends Factors {
  readonly name: VehicleName;
  readonly isMirrored: boolean;
  readonly now: Transform;
  readonly before: Transform;
}

export function createPose(): Pose {
  const [position, quaternion] = [
    { x: 0, y: 0, z: 0 },
    { x: 0, y: 0, z: 0, w: 1 },
  ];
  return { position, quaternion, angle: 0, heading: 0, pitch: 0, roll: 0 };
}

/**
 * A vehicle's pose, `blend` of the way from where the last step began to where it ended. Pass an earlier result as
 * `pose` to have it filled again.
 */
export function readPose(
  site: Site<VehicleComponents>,
  entity: number,
  blend = 1,
  pose: Pose = createPose(),
): Pose {
  const { view } = site;
  if (!(view && "before" in view))
    throw new TypeError("readPose needs the last step's pose. Give the context frame: createFrame().");
  if (!(blend >= 0 && blend <= 1))
    throw new RangeError(`blend is ${blend}. Give a share of a step, from 0 to 1.`);
  checkVehicle(site, entity);
  return blendPose(view as View & Poser, entity, blend, pose);
}

export function blendPose(poser: Poser, entity: number, blend: number, pose: Pose): Pose {
  const { name, now, before, size, up } = poser;
  // Measured back from the end, so that a whole step gives the end exactly.
  const back = 1 - blend;
  pose.position.x = size * slide(before.x[entity], now.x[entity], back);
  pose.position.y = up * slide(before.y[entity], now.y[entity], back) + 0;
  pose.position.z = size * slide(before.z[entity], now.z[entity], back);
  const heading = turn(before.heading[entity], now.heading[entity], back);
  const pitch = turn(before.pitch[entity], now.pitch[entity], back);
  const roll = turn(before.roll[entity], now.roll[entity], back);
  const flip = Math.sign(up);
  pose.heading = heading;
  pose.pitch = pitch;
  pose.roll = poser.isMirrored ? 0 - roll : roll;
  pose.angle = angleOf(name, heading, flip * pitch + 0);
  // A BMX keeps a heading of 0, though it rides along +x.
  orient(pose.quaternion, name === "Bmx" ? Math.PI / 2 : heading, -flip * pitch, -flip * roll);
  return pose;
}

function slide(from: number, to: number, back: number): number {
  return to - back * (to - from);
}

/** The short way round, since a heading wraps and a landing takes whole turns off a pitch. */
function turn(from: number, to: number, back: number): number {
  return to - back * wrapAngle(to - from);
}

/** The turn about y, then about the body's own x, and then its own z. */
function orient(quaternion: Pose["quaternion"], aboutY: number, aboutX: number, aboutZ: number): void {
  const sx = sin(aboutX / 2);
  const cx = cos(aboutX / 2);
  const sy = sin(aboutY / 2);
  const cy = cos(aboutY / 2);
  const sz = sin(aboutZ / 2);
  const cz = cos(aboutZ / 2);
  quaternion.x = cy * sx * cz + sy * cx * sz;
  quaternion.y = sy * cx * cz - cy * sx * sz;
  quaternion.z = cy * cx * sz - sy * sx * cz;
  quaternion.w = cy * cx * cz + sy * sx * sz;
}

export function writePose(store: HostTransform, entity: number, pose: Pose): void {
  const { position, quaternion } = pose;
  write(store.x, entity, position.x);
  write(store.y, entity, position.y);
  write(store.z, entity, position.z);
  write(store.qx, entity, quaternion.x);
  write(store.qy, entity, quaternion.y);
  write(store.qz, entity, quaternion.z);
  write(store.qw, entity, quaternion.w);
  write(store.angle, entity, pose.angle);
  write(store.heading, entity, pose.heading);
  write(store.pitch, entity, pose.pitch);
  write(store.roll, entity, pose.roll);
}
