import { predictTouchdown, TAU } from "hangtime/vehicles";
import { type Command, NEUTRAL, toCommand } from "../core/command.ts";
import type { Autopilot } from "../core/mode.ts";
import { vehicleIn } from "../core/run.ts";
import type { BmxRun } from "./run.ts";

const PEDAL = toCommand({ throttle: 1 });
const BRAKE = toCommand({ throttle: -1 });

/** Air time kept in hand when deciding whether another turn fits (s). */
const SPARE_SECONDS = 0.06;
/** Near enough to the landing angle to let go (rad). */
const CLOSE_ENOUGH = 0.07;

/** Pedals on the ground. In the air, turns to meet the landing slope, by as many flips as there is time for. */
export function bmxAutopilot(run: BmxRun, mostTurns = Infinity, seat = 0): Autopilot {
  const { stores, ground } = run;
  const bike = vehicleIn(run, seat);
  const { Transform, Airborne, Bmx, BmxStats } = stores;
  return (): Command => {
    if (Airborne.on[bike] === 0) return PEDAL;
    const { seconds, angle: slope } = predictTouchdown(stores, bike, ground);
    const angle = Transform.pitch[bike] - slope;
    const spin = Bmx.spin[bike];
    const coasting = Math.min(seconds, Math.abs(spin) / (2 * BmxStats.spinDown[bike]));
    const restingAngle = angle + spin * coasting;

    const spare = Math.max(0, seconds - SPARE_SECONDS);
    const back = Math.min(mostTurns, Math.floor((angle + furthestTurn(run, bike, spin, spare)) / TAU));
    const forward = Math.max(-mostTurns, Math.ceil((angle - furthestTurn(run, bike, -spin, spare)) / TAU));
    // With no landing angle in reach, the nearest is the best hope.
    const turns = forward > back ? Math.round(restingAngle / TAU) : back >= -forward ? back : forward;

    const short = turns * TAU - restingAngle;
    return Math.abs(short) < CLOSE_ENOUGH ? NEUTRAL : short > 0 ? BRAKE : PEDAL;
  };
}

/** How far the bike can turn one way in `seconds`, starting from `spin` in that direction (rad). */
function furthestTurn({ stores: { BmxStats } }: BmxRun, bike: number, spin: number, seconds: number): number {
  const topSpin = BmxStats.topSpin[bike];
  const spinUp = BmxStats.spinUp[bike];
  const stopping = Math.min(seconds, Math.max(0, -spin) / BmxStats.spinDown[bike]);
  const from = Math.max(0, spin);
  const building = Math.min(seconds - stopping, (topSpin - from) / spinUp);
  const cruising = seconds - stopping - building;
  return 0.5 * spin * stopping + (from + 0.5 * spinUp * building) * building + topSpin * cruising;
}
