import type { Obstacles } from "../obstacles/obstacles.ts";
import { checkSiteOptions, openSite, type Site, type SiteOptions } from "../site.ts";
import { isTerrain, type TerrainSource, terrainOption } from "../terrain/terrain.ts";
import type { BmxComponents, BmxEvent } from "./components.ts";
import type { BmxContacts } from "./contacts.ts";
import { createEndlessGround } from "./endless.ts";
import { createGround, type Ground, type GroundPoint } from "./ground.ts";

/** Bikes, and the ground that they ride. */
export interface BmxSite extends Site<BmxComponents>, Partial<BmxContacts> {
  readonly ground: Ground;
  emit?(event: BmxEvent): void;
}

export interface BmxSiteOptions extends SiteOptions {
  components: BmxComponents;
  /** Any terrain, which is ridden along z = 0 without end. Or points, or ground that was made ahead. */
  terrain?: TerrainSource | Ground | readonly GroundPoint[];
  /** Another name for `terrain`. */
  ground?: BmxSiteOptions["terrain"];
  /** What there is to meet. Bikes bump each other only if this is given. */
  obstacles?: Obstacles;
  emit?(event: BmxEvent): void;
}

export function createBmxSite(options: BmxSiteOptions): BmxSite {
  return openSite("Bmx", options, buildSite);
}

function buildSite(options: BmxSiteOptions): BmxSite {
  checkSiteOptions(options, ["terrain", "ground", "obstacles"], "Bmx");
  const ground = toGround(terrainOption(options.terrain, options.ground, "ground"));
  return {
    components: options.components,
    ground,
    emit: options.emit,
    blocks: [...(ground.endless?.blocks ?? [])],
    ...options.obstacles?.forBmx(options.components, ground),
  };
}

function toGround(given: BmxSiteOptions["terrain"]): Ground {
  if (Array.isArray(given?.[0 as never])) return createGround(given as GroundPoint[]);
  if ("edges" in Object(given)) return given as Ground;
  if (isTerrain(given)) return createEndlessGround(given);
  throw new TypeError(
    "Give terrain as a height function or [x, y] points. Pass a height array through heightField.",
  );
}
