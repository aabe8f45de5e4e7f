// What the game says to a rider.
import { type HoverRun, lapsOf, nextGate } from "hangtime/modes";
import { driftTier, SHORTEST_JUMP, wrapAngle } from "hangtime/vehicles";
import { missedLanding } from "../../ui/callouts.ts";
import { formatTime } from "../../ui/format.ts";
import type { Callout, EventOf } from "../../view.ts";

const TURBOS = ["Mini-turbo", "Super turbo", "Ultra turbo"];
/** A gate that turns the circuit by this much is a corner worth drifting (rad). */
const CORNER = 0.5;

export function ordinal(place: number): string {
  return `${place}${["st", "nd", "rd"][place - 1] ?? "th"}`;
}

export function hoverCallout(event: EventOf<HoverRun>, run: HoverRun): Callout | undefined {
  if (event.type === "miss") return { title: "Missed a gate", detail: "Follow the arrow back", tone: "bad" };
  if (event.type === "turbo") return { title: TURBOS[event.tier - 1], tone: "plain" };
  if (event.type === "lap") {
    const left = lapsOf(run.course) - event.lap;
    if (left === 0) return undefined;
    return {
      title: left === 1 ? "Final lap" : `Lap ${event.lap + 1}`,
      detail: formatTime(event.ticks),
      tone: "good",
    };
  }
  if (event.type !== "land" || event.seconds < SHORTEST_JUMP) return undefined;
  if (event.quality > 0)
    return {
      title: event.quality === 1 ? "Perfect" : "Clean",
      detail: "+ Boost",
      tone: event.quality === 1 ? "good" : "plain",
    };
  return missedLanding(event.miss, "plain");
}

/** The first lap teaches the gates and landings, the second drifting, and the last the tuck. */
export function hoverCoach(run: HoverRun): string | undefined {
  const { stores, player, circuit } = run;
  const { Controls, Hover, Laps, Race } = stores;
  const gate = nextGate(run, player);
  if (!gate) return undefined;
  if (Laps.missed[player] === 1) return "Turn back, or press {checkpoint} to go to your last gate";
  const laps = Race.checkpoints[player] / circuit.gates.length;
  if (laps < 0.3)
    return Controls.throttle[player] > 0
      ? "Steer between the lit buoys with {left} and {right}"
      : "Hold {drive} to drive";
  if (Hover.driftWay[player] !== 0)
    return driftTier(stores, player) > 0
      ? "Let go of {drift} for a turbo"
      : "Hold it until the sparks turn blue";
  if (Hover.meter[player] > 0.3 && Hover.boosting[player] === 0) return "Hold {boost} to spend your boost";
  if (laps < 0.7) return "In the air, {dive} and {rear} tip the nose. Land it green to earn boost";
  if (laps < 2)
    return Math.abs(wrapAngle(gate.onward - gate.heading)) > CORNER / 2
      ? "Hold {drift} as you turn, to drift"
      : undefined;
  return laps < 2.3 ? "Feather {dive} to keep your tuck on the yellow mark" : undefined;
}
