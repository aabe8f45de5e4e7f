import { checkSiteOptions, openSite, type Site, type SiteOptions } from "../site.ts";
import { isTerrain, type TerrainSource, terrainOption } from "../terrain/terrain.ts";
import { type Contact, createContact } from "./bump.ts";
import type { EmitHover, HoverComponents } from "./components.ts";
import { createHoverCrowd, type HoverCrowd } from "./crowd.ts";
import { createPosts, type Post, type Posts } from "./posts.ts";
import { createHoverSurface, createSea, type HoverSurface, type Wave } from "./surface.ts";

/** Hover bikes, and what they ride over and bump off. */
export interface HoverSite extends Site<HoverComponents> {
  readonly surface: HoverSurface;
  readonly posts?: Posts;
  emit?: EmitHover;
  /** Working space for bumps. */
  readonly crowd: HoverCrowd;
  readonly contact: Contact;
}

/** The part of a site that one bike needs, bumps aside. */
export type SoloSite = Pick<HoverSite, "components" | "surface" | "emit" | "world" | "view">;

export interface HoverSiteOptions extends SiteOptions {
  components: HoverComponents;
  /** Any terrain, a height function of x, z and time, or a list of waves. Flat at y = 0 if left out. */
  terrain?: TerrainSource | readonly Wave[] | HoverSurface;
  /** Another name for `terrain`. */
  surface?: HoverSiteOptions["terrain"];
  /** What there is to bump off, besides other bikes. */
  posts?: readonly Post[] | Posts;
  emit?: EmitHover;
}

export function createHoverSite(options: HoverSiteOptions): HoverSite {
  return openSite("Hover", options, buildSite);
}

function buildSite(options: HoverSiteOptions): HoverSite {
  checkSiteOptions(options, ["terrain", "surface", "posts"], "Hover");
  const { components, posts, emit } = options;
  const surface = toSurface(terrainOption(options.terrain, options.surface, "surface") ?? []);
  return {
    components,
    surface,
    blocks: [surface.clock, ...(surface.source?.blocks ?? [])],
    posts: posts && ("circles" in posts ? posts : createPosts(posts)),
    crowd: createHoverCrowd(components),
    contact: createContact(),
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
