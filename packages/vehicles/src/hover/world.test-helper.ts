import { createWorld } from "bitecs";
import {
  createHoverComponents,
  createHoverContext,
  createHoverSystems,
  createSea,
  spawnHover,
} from "../index.ts";

/** A host's world with the hover systems in it. `hold` gives one bike's controls for some seconds. */
export function createPool({ surface = createSea([]), posts = undefined, dt = 1 / 120 } = {}) {
  const components = createHoverComponents(8);
  const events = [];
  const context = createHoverContext({
    world: createWorld(),
    components,
    surface,
    posts,
    emit: (event) => events.push(event),
  });
  const systems = createHoverSystems(context);
  return {
    ...components,
    context,
    events,
    spawn: (start) => spawnHover(context, start),
    hold(seconds, controls = {}, afterTick = undefined) {
      for (const name in components.Controls) components.Controls[name][1] = controls[name] ?? 0;
      for (let tick = 0; tick < Math.round(seconds / dt); tick++) {
        for (const system of systems) system(dt);
        afterTick?.();
      }
    },
  };
}
