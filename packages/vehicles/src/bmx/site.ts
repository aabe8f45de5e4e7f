import { checkSiteOptions, type Site } from "../site.ts";
import type { BmxComponents, BmxEvent } from "./components.ts";
import { createGround, type Ground, type GroundPoint } from "./ground.ts";

/** Bikes, and the ground that they ride. */
export interface BmxSite extends Site<BmxComponents> {
  readonly ground: Ground;
  emit?(event: BmxEvent): void;
}

export interface BmxSiteOptions {
  components: BmxComponents;
  /** Points, or what `sampleGround` makes of a height function or array. */
  ground: Ground | readonly GroundPoint[];
  emit?(event: BmxEvent): void;
}

export function createBmxSite(options: BmxSiteOptions): BmxSite {
  checkSiteOptions(options, ["ground"], "Bmx");
  return { components: options.components, ground: toGround(options.ground), emit: options.emit, blocks: [] };
}

function toGround(ground: BmxSiteOptions["ground"]): Ground {
  if (Array.isArray(ground?.[0 as never])) return createGround(ground as GroundPoint[]);
  if ("edges" in Object(ground)) return ground as Ground;
  throw new TypeError(
    "Give ground as [x, y] points, or pass a height function or array through sampleGround.",
  );
}
