import type { BmxComponents, BmxEvent, Hazard } from "./components.ts";

/** A crash that there is no riding on from. The bike stays where it is until it is placed somewhere else. */
export function strand({ Transform, Bmx }: BmxComponents, bike: number, hazard: Hazard): BmxEvent {
  const speed = Bmx.speed[bike];
  Bmx.speed[bike] = 0;
  Bmx.stranded[bike] = 1;
  return { type: "crash", entity: bike, x: Transform.x[bike], speed, miss: 0, hazard };
}
