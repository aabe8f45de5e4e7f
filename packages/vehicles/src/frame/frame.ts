// A host's axes and units. All that a frame does hangs on it, so a bundle with no frame has none of this code.
import { checkNames } from "../checks.ts";
import {
  checkHostTransform,
  createTransform,
  type HostTransform,
  hostTransformOf,
  POSE,
  type VehicleComponents,
} from "../components.ts";
import type { VehicleName } from "../site.ts";
import type { View } from "../view.ts";
import { convertOptions } from "./options.ts";
import { blendPose, createPose, type Poser, writePose } from "./pose.ts";
import { convert, mirror } from "./units.ts";

export interface FrameOptions {
  /** The host's own store, to be written after each step. */
  Transform?: HostTransform;
  /** How many of the host's units make a metre, or one of a BMX's units. Defaults to 1. */
  scale?: number;
  /** True where y grows downward, as on a canvas. */
  yDown?: boolean;
  /** "right" for three.js and PlayCanvas, and "left" for Babylon.js. If left out, +x is on the right, facing +z. */
  handed?: "left" | "right";
}

export interface Frame {
  /** The store that it was given. */
  readonly Transform?: HostTransform;
  /** A copy, with fields such as `x`, `y`, `z`, `speed` and `radius` in the host's coordinates. */
  toHost<Values extends object>(values: Values): Values;
  /** The same, into the physics' coordinates. */
  fromHost<Values extends object>(values: Values): Values;
  /** For a site's own use: whether a place has other numbers or another store, its options, and its view. */
  readonly movesPlaces: boolean;
  convert<Options extends object>(options: Options): Options;
  view(components: VehicleComponents, name: VehicleName): View;
}

export function createFrame(options: FrameOptions = {}): Frame {
  checkNames(options, ["Transform", "scale", "yDown", "handed"], "part of a frame");
  const { scale = 1, yDown = false, handed = yDown ? "right" : "left" } = options;
  if (!(Number.isFinite(scale) && scale > 0))
    throw new RangeError(`scale is ${scale}. Give how many of your units make a metre, above 0.`);
  if (handed !== "left" && handed !== "right")
    throw new RangeError(`handed is ${handed}. Give "left" or "right".`);
  if (options.Transform) checkHostTransform(options.Transform);
  const outward = { size: scale, up: yDown ? -scale : scale };
  const inward = { size: 1 / outward.size, up: 1 / outward.up };
  // The physics is the same in a mirror, so the other hand changes no coordinate: only which side is the right.
  const isMirrored = (handed === "right") !== Boolean(yDown);
  const toHost: Frame["toHost"] = (values) => convert(isMirrored ? mirror(values) : values, outward);
  const fromHost: Frame["fromHost"] = (values) => convert(isMirrored ? mirror(values) : values, inward);
  const frame: Frame = {
    Transform: options.Transform,
    movesPlaces: outward.up !== 1 || options.Transform !== undefined,
    toHost,
    fromHost,
    convert(given) {
      const { emit } = given as { emit?(event: object): void };
      const converted = outward.up === 1 ? given : convertOptions(given, inward);
      return { ...converted, emit: emit && ((event: object) => emit(toHost(event))) };
    },
    view({ Transform: now }, name): View & Poser {
      const Transform = options.Transform ?? hostTransformOf(now);
      if (Transform === now)
        throw new TypeError(
          "A frame writes over its Transform. Give it one that the vehicles' components do not share.",
        );
      const before = createTransform(now.x.length - 1);
      const pose = createPose();
      const view = {
        ...outward,
        name,
        isMirrored,
        now,
        before,
        Transform,
        fromHost,
        remember(entity: number): void {
          for (const field of POSE) before[field][entity] = now[field][entity];
        },
        show(entity: number): void {
          if (Transform) writePose(Transform, entity, blendPose(view, entity, 1, pose));
        },
      };
      return view;
    },
  };
  return frame;
}
