import type { HeldInput } from "hangtime/modes";
import { cos, sin } from "hangtime/vehicles";
import { crestGround } from "./arbitraries.ts";
import { type BmxRig, type BmxScenario, COASTING } from "./subject.ts";

/** A sharp peak at the origin, with a straight slope up to it and another down from it (rad). */
export interface Jump {
  up: number;
  down: number;
  seconds: number;
}

/** The half-width of the peak: the sharpest that ground can be. */
export const LIP = 0.001;

export function takeOff(rig: BmxRig, { up, down, seconds }: Jump, inputs: HeldInput[] = []): BmxScenario {
  const ground = crestGround({ before: sin(up) / cos(up), after: -sin(down) / cos(down), round: LIP });
  const speed = (seconds * rig.stats.gravity * cos(down)) / (2 * sin(up + down));
  return rig.scenario(
    ground,
    { x: -LIP, speed },
    [{ ticks: 1 }, ...inputs, { ticks: rig.ticksIn(seconds + 1) }],
    COASTING,
  );
}
