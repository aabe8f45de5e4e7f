// What the game says to a rider.
import type { HoverRun } from "hangtime/modes";
import { lapsOf, nextGate } from "hangtime/modes";
import { hoverSpeed, SHORTEST_JUMP } from "hangtime/vehicles";
import { missedLanding } from "../../hud/callouts.ts";
import { formatTime } from "../../widgets/format.ts";
import type { Callout, EventOf } from "../view.ts";

const TURBOS = ["Mini-turbo", "Super turbo", "Ultra turbo"];
/** Slower than this with no throttle, a rider has not found it (m/s). */
const IDLING = 8;
/** With the next gate this far behind, a rider is lost (m). */
const ASTRAY = 40;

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

/** A rider can leave the circuit without ever passing a gate, and so without missing one. */
export function hoverRescue(run: HoverRun, followed: number): string | undefined {
  const { stores } = run;
  const { x, z, heading } = stores.Transform;
  const gate = nextGate(run, followed);
  if (!gate) return undefined;
  const ahead =
    (gate.x - x[followed]) * Math.sin(heading[followed]) +
    (gate.z - z[followed]) * Math.cos(heading[followed]);
  const isLost = stores.Laps.missed[followed] === 1 || ahead < -ASTRAY;
  return isLost ? "Follow the arrow back, or press {checkpoint} for your last gate" : undefined;
}

/** Each lesson has a stretch of the race to itself: gates and landings, then drifting, boost and the tuck. */
export function hoverCoach(run: HoverRun, followed: number): string | undefined {
  const { stores, circuit } = run;
  const { Controls, Hover, Race } = stores;
  if (Controls.throttle[followed] === 0 && hoverSpeed(stores, followed) < IDLING)
    return "Hold {drive} to drive";
  const laps = Race.checkpoints[followed] / circuit.gates.length;
  if (laps < 0.3) return "Steer between the lit buoys with {left} and {right}";
  if (laps < 0.7) return "In the air, {dive} and {rear} tip the nose. Land it green to earn boost";
  if (laps < 1.5) return "Hold {drift} through a turn. When it sparks, let go for a turbo";
  if (laps < 2) return Hover.meter[followed] > 0 ? "Hold {boost} to spend your boost" : undefined;
  return laps < 2.4 ? "Tap {dive} to keep the Tuck bar at its yellow mark" : undefined;
}
