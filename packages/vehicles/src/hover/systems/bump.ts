import { checkStep } from "../../checks.ts";
import { membersOf, type System } from "../../system.ts";
import { bumpOffPosts } from "../bump.ts";
import { bumpCrowd } from "../crowd.ts";
import { type HoverContext, queryHoverBikes } from "./context.ts";

/**
 * Bumps hover bikes off each other, and then off the context's posts. Run it after HoverSystem.
 *
 * Reads BikeStats. Writes Transform and Hover. Emits `bump`.
 */
export function HoverBumpSystem(context: HoverContext): System {
  const { world, components, posts, crowd, emit } = context;
  const bikes = queryHoverBikes(context);
  return (dt: number): void => {
    checkStep(dt);
    const members = membersOf(world, bikes);
    if (members.length > 1) bumpCrowd(components, members, crowd, dt, emit);
    if (posts) for (const bike of members) bumpOffPosts(components, bike, posts, dt, emit);
  };
}
