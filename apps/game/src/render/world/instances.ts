// The numbers of each copy of a mesh, in a buffer that grows as it is filled.
import { type Attribute, Buffer, BufferUsage } from "pixi.js";
import type { Point3 } from "../perspective.ts";

export interface Instances {
  readonly buffer: Buffer;
  /** One for each name, of four numbers. */
  readonly attributes: Record<string, Attribute>;
  readonly stride: number;
  data: Float32Array;
  count: number;
  /** Positions are kept as offsets from the first, since they have too few digits for the far end of a route. */
  readonly origin: Point3;
}

/** Attributes of four numbers each, one after another in a buffer. */
export function vec4Attributes(
  buffer: Buffer,
  names: readonly string[],
  instance = false,
): Record<string, Attribute> {
  const stride = 16 * names.length;
  return Object.fromEntries(
    names.map((name, i) => [name, { buffer, format: "float32x4", stride, offset: 16 * i, instance }]),
  );
}

/** The first three numbers of an instance are its position. */
export function createInstances(...names: string[]): Instances {
  const stride = 4 * names.length;
  const data = new Float32Array(stride);
  const buffer = new Buffer({ data, usage: BufferUsage.VERTEX | BufferUsage.COPY_DST });
  const attributes = vec4Attributes(buffer, names, true);
  return { buffer, attributes, stride, data, count: 0, origin: { x: 0, y: 0, z: 0 } };
}

/** Adds an instance at a position, and returns where its numbers start in `data`. */
export function addInstance(instances: Instances, { x, y, z }: Point3): number {
  const { origin, stride } = instances;
  if (instances.count === 0) Object.assign(origin, { x, y, z });
  const at = stride * instances.count++;
  if (at === instances.data.length) {
    const bigger = new Float32Array(2 * at);
    bigger.set(instances.data);
    instances.data = bigger;
  }
  instances.data[at] = x - origin.x;
  instances.data[at + 1] = y - origin.y;
  instances.data[at + 2] = z - origin.z;
  return at;
}

export function uploadInstances({ buffer, data, stride, count }: Instances): void {
  if (count > 0) buffer.setDataWithSize(data, stride * count, true);
}

export function writeOffset(out: Float32Array, point: Point3, eye: Point3): void {
  out[0] = point.x - eye.x;
  out[1] = point.y - eye.y;
  out[2] = point.z - eye.z;
}
