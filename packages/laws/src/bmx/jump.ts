import type { HeldInput } from "hangtime/modes";
import { cos, sin } from "hangtime/vehicles";
import { crestGround } from "./arbitraries.ts";
import { type BmxRig, type BmxScenario, floored } from "./subject.ts";

/** A sharp peak at the origin, with a straight slope up to it and another down from it (rad). */
export interface Jump {
  up: number;
  down: number;
  /** How long the flight lasts, unless `minSpeed` makes it longer. */
  seconds: number;
}

/** The half-width of the peak: the sharpest that ground can be. */
export const LIP = 0.001;

export function takeOffSpeed(rig: BmxRig, { up, down, seconds }: Jump): number {
  return floored(rig, (seconds * rig.stats.gravity * cos(down)) / (2 * sin(up + down)));
}

export function takeOff(rig: BmxRig, jump: Jump, inputs: HeldInput[] = []): BmxScenario {
  const { up, down } = jump;
  const ground = crestGround({ before: sin(up) / cos(up), after: -sin(down) / cos(down), round: LIP });
  const speed = takeOffSpeed(rig, jump);
  const seconds = (2 * speed * sin(up + down)) / (rig.stats.gravity * cos(down));
  return rig.scenario(ground, { x: -LIP, speed: speed / rig.kept }, [
    { ticks: 1 },
    ...inputs,
    { ticks: rig.ticksIn(seconds + 1) },
  ]);
}
