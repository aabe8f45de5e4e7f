import { describeFields, describeInputs } from "../describe.ts";
import type { Law } from "../law.ts";
import type { Engine } from "./adapter.ts";
import { motionLaws } from "./motion-laws.ts";
import { resolveSettings } from "./settings.ts";
import type { EngineTrial } from "./trials.ts";
import { twinLaws } from "./twin-laws.ts";

export type { BodyState, Engine, EngineScene, EngineWorld, Push, Terrain, Tolerances } from "./adapter.ts";
export type { EngineTrial } from "./trials.ts";

/** What any physics should promise, pointed at your own through an adapter. */
export function engineLaws(engine: Engine): Law<EngineTrial>[] {
  const settings = resolveSettings(engine);
  return [...motionLaws(settings), ...twinLaws(settings)].map((law) => ({ ...law, describe }));
}

function describe({ position, velocity, inputs, ...world }: EngineTrial, last: number): string[] {
  const listed = ({ x, y, z }: EngineTrial["position"]): string =>
    `(${(world.across ? [x, y, z] : [x, y]).join(", ")})`;
  return [
    `The smallest case found has ${describeFields(world).join("; ")}.`,
    `The body starts at ${listed(position)}, with velocity ${listed(velocity)}.`,
    `It is pushed by ${describeInputs(inputs, last).join(", then ") || "nothing"}.`,
  ];
}
