import { checkStep, refuseControls } from "../checks.ts";
import { checkSiteOptions, checkWritten, type Site } from "../site.ts";
import { bumpOffPosts } from "./bump.ts";
import type { EmitHover, HoverComponents } from "./components.ts";
import { bumpCrowd, createHoverCrowd, type HoverCrowd } from "./crowd.ts";
import { createPosts, type Post, type Posts } from "./posts.ts";
import { stepHover } from "./step.ts";
import { createHoverSurface, createSea, type HoverSurface, type Wave } from "./surface.ts";

/** Hover bikes, and what they ride over and bump off. */
export interface HoverSite extends Site<HoverComponents> {
  readonly surface: HoverSurface;
  readonly posts?: Posts;
  readonly crowd: HoverCrowd;
  emit?: EmitHover;
}

export interface HoverSiteOptions {
  components: HoverComponents;
  /** Any height function of x, z and time, or a list of waves. Flat at y = 0 if left out. */
  surface?: HoverSurface["heightAt"] | readonly Wave[] | HoverSurface;
  /** What there is to bump off, besides other bikes. */
  posts?: readonly Post[] | Posts;
  emit?: EmitHover;
}

export function createHoverSite(options: HoverSiteOptions): HoverSite {
  checkSiteOptions(options, ["surface", "posts"], "Hover");
  const { components, posts, emit } = options;
  const surface = toSurface(options.surface ?? []);
  return {
    components,
    surface,
    blocks: [surface.clock],
    posts: posts && ("circles" in posts ? posts : createPosts(posts)),
    crowd: createHoverCrowd(components),
    emit,
  };
}

function toSurface(surface: NonNullable<HoverSiteOptions["surface"]>): HoverSurface {
  if (typeof surface === "function") return createHoverSurface(surface);
  if ("clock" in surface) return surface;
  if (Array.isArray(surface) && typeof surface[0] !== "number") return createSea(surface);
  throw new TypeError(
    "Give surface as a height function or a list of waves. Pass a height array through heightField.",
  );
}

/** All that the two systems do, for a host with no ECS. */
export function stepHoverSite(site: HoverSite, bikes: readonly number[], dt: number): void {
  const { components, surface, posts, crowd, emit } = site;
  checkStep(dt);
  surface.clock[0] += dt;
  for (const bike of bikes) {
    checkWritten(components.BikeStats.gravity, bike, "initHover");
    checkHoverControls(components, bike);
    stepHover(components, bike, surface, dt, emit);
  }
  bumpCrowd(components, bikes, crowd, dt, emit);
  if (posts) for (const bike of bikes) bumpOffPosts(components, bike, posts, dt, emit);
}

export function checkHoverControls({ Controls }: HoverComponents, bike: number): void {
  if (Number.isNaN(Controls.throttle[bike] + Controls.steer[bike] + Controls.lean[bike]))
    refuseControls(bike);
}
