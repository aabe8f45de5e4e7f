import { type Crowd, createCrowd } from "../obstacles/crowd.ts";
import { listObstacles } from "../obstacles/list.ts";
import { createSurroundings, type Surroundings } from "../obstacles/near.ts";
import type { Obstacles } from "../obstacles/obstacles.ts";
import { checkSiteOptions, openSite, type Site, type SiteOptions } from "../site.ts";
import { isTerrain, type TerrainSource, terrainOption } from "../terrain/terrain.ts";
import { NEIGHBOURHOOD } from "./bump.ts";
import type { EmitHover, HoverComponents } from "./components.ts";
import type { Post } from "./posts.ts";
import { createHoverSurface, createSea, type HoverSurface, type Wave } from "./surface.ts";

/** Hover bikes, and what they ride over and bump off. */
export interface HoverSite extends Site<HoverComponents> {
  readonly surface: HoverSurface;
  emit?: EmitHover;
  /** Working space for bumps. */
  readonly around: Surroundings;
  readonly crowd: Crowd;
  /** Whether it has solids that may move or that have tops, which take more care than plain posts. */
  readonly slides: boolean;
  /** Three numbers a bike: the x, z and radius of a disc in which it touches no plain post (m). */
  readonly discs: Float64Array;
}

/** The part of a site that one bike needs, bumps aside. */
export type SoloSite = Pick<HoverSite, "components" | "surface" | "emit" | "world" | "view">;

export interface HoverSiteOptions extends SiteOptions {
  components: HoverComponents;
  /** Any terrain, a height function of x, z and time, or a list of waves. Flat at y = 0 if left out. */
  terrain?: TerrainSource | readonly Wave[] | HoverSurface;
  /** Another name for `terrain`. */
  surface?: HoverSiteOptions["terrain"];
  /** What there is to bump off that never changes. */
  posts?: readonly Post[];
  /** What there is to meet that may. */
  obstacles?: Obstacles;
  emit?: EmitHover;
}

export function createHoverSite(options: HoverSiteOptions): HoverSite {
  return openSite("Hover", options, buildSite);
}

function buildSite(options: HoverSiteOptions): HoverSite {
  checkSiteOptions(options, ["terrain", "surface", "posts", "obstacles"], "Hover");
  const { components, posts, obstacles, emit } = options;
  const surface = toSurface(terrainOption(options.terrain, options.surface, "surface") ?? []);
  const list = posts && listObstacles([["post", posts]]);
  return {
    components,
    surface,
    blocks: [surface.clock, ...(surface.source?.blocks ?? [])],
    around: createSurroundings(
      components,
      (x, z) => surface.heightAt(x, z, surface.clock[0]),
      list,
      obstacles,
    ),
    crowd: createCrowd(components.Transform, NEIGHBOURHOOD),
    slides: obstacles !== undefined || list?.height.some(Number.isFinite) === true,
    discs: new Float64Array(3 * components.Transform.x.length),
    emit,
  };
}

function toSurface(surface: NonNullable<HoverSiteOptions["surface"]>): HoverSurface {
  if ("clock" in Object(surface)) return surface as HoverSurface;
  if (isTerrain(surface)) return createHoverSurface(surface);
  if (Array.isArray(surface) && typeof surface[0] !== "number") return createSea(surface);
  throw new TypeError(
    "Give terrain as a height function or a list of waves. Pass a height array through heightField.",
  );
}
