import { checkNames } from "./checks.ts";
import { type Column, createColumns } from "./columns.ts";

/** Position and orientation. */
export interface Transform {
  /** y is up (m, or a BMX's own units). */
  x: Column;
  y: Column;
  z: Column;
  /** 0 is along +z, and positive turns toward +x (rad). */
  heading: Column;
  /** Positive lifts the nose. This is a BMX's angle: anticlockwise, and unwrapped in the air (rad). */
  pitch: Column;
  /** Positive lowers the right-hand side (rad). */
  roll: Column;
}

/** A host's own store: any of these fields, each a typed or a plain array. Only a frame writes the quaternion. */
export type HostTransform = {
  [Field in keyof Transform | "angle" | "qx" | "qy" | "qz" | "qw"]?: {
    [entity: number]: number;
    length: number;
  };
};

/** This tick's input. Axes run from -1 to 1. A button is 1 for as long as it is held. */
export interface Controls {
  throttle: Column;
  steer: Column;
  /** Positive is forward. */
  lean: Column;
  hop: Column;
  drift: Column;
  boost: Column;
  checkpoint: Column;
}

/** An entity has this component exactly while it is off the surface, so a host can query it. */
export interface Airborne {
  /** 1 or 0. Membership is derived from it, so write it with `setAirborne`. */
  on: Column;
  /** The length of this flight so far, or of the last one (s). */
  seconds: Column;
}

/** What every vehicle has. Vehicles that share a world share these stores. */
export interface VehicleComponents {
  Transform: Transform;
  Controls: Controls;
  Airborne: Airborne;
}

export const POSE = ["x", "y", "z", "heading", "pitch", "roll"] as const;
export const CONTROLS = ["throttle", "steer", "lean", "hop", "drift", "boost", "checkpoint"] as const;

export function createTransform(capacity: number): Transform {
  return createColumns(capacity, POSE);
}

/** Its columns cannot be replaced, so `Controls.throttle = 1`, with the entity forgotten, throws. */
export function createControls(capacity: number): Controls {
  const columns = Object.entries(createColumns(capacity, CONTROLS));
  const fixed = columns.map(([name, value]) => [name, { value, enumerable: true }]);
  return Object.defineProperties({} as Controls, Object.fromEntries(fixed));
}

export function createAirborne(capacity: number): Airborne {
  return createColumns(capacity, ["on", "seconds"]);
}

/** Stores that are already made. A Transform that the physics cannot work in is written after each step instead. */
export type SharedComponents = Partial<Omit<VehicleComponents, "Transform">> & { Transform?: HostTransform };

/** For a Transform of ours, the host's that it is shown in. */
const HOST_TRANSFORMS = /* @__PURE__ */ new WeakMap<Transform, HostTransform>();

export function hostTransformOf(Transform: Transform): HostTransform | undefined {
  return HOST_TRANSFORMS.get(Transform);
}

export function checkHostTransform(store: HostTransform): HostTransform {
  if (store.x?.length === undefined)
    throw new TypeError(
      "Transform has no array x. Name your columns, as in { x: Body.px, y: Body.py, angle: Body.turn }.",
    );
  return store;
}

/** Takes the stores in `shared`, and makes the others. */
export function createVehicleComponents(capacity: number, shared: SharedComponents = {}): VehicleComponents {
  const components: VehicleComponents = {
    Transform: createTransform(capacity),
    Controls: createControls(capacity),
    Airborne: createAirborne(capacity),
  };
  const names = ["Transform", "Controls", "Airborne"] as const;
  // Beside any of these, the rest of a game's components may come too.
  if (!names.some((name) => name in shared)) checkNames(shared, names, "a shared store");
  for (const name of names) {
    const theirs = shared[name];
    if (!theirs) continue;
    const unfit = Object.keys(components[name]).find(
      (field) => !(Reflect.get(theirs, field) instanceof Float64Array),
    );
    if (!unfit) Object.assign(components, { [name]: theirs });
    else if (name === "Transform")
      HOST_TRANSFORMS.set(components.Transform, checkHostTransform(theirs as HostTransform));
    else
      throw new TypeError(
        `The shared ${name}.${unfit} is not a Float64Array. Start from create${name}(capacity).`,
      );
  }
  return components;
}
