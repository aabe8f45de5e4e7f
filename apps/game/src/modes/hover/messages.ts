// What the game says to a rider.
import type { HoverRun } from "hangtime/modes";
import { lapsOf } from "hangtime/modes";
import { SHORTEST_JUMP } from "hangtime/vehicles";
import { scoredLanding } from "../../hud/air.ts";
import { missedLanding } from "../../hud/callouts.ts";
import { formatTime } from "../../widgets/format.ts";
import type { Callout, EventOf } from "../view.ts";
import { placeToHeadFor } from "./way-ahead.ts";
import { GOOD_PUMP } from "./working.ts";

const TURBOS = ["Mini-turbo", "Super turbo", "Ultra turbo"];
/** With the way on this far behind, a rider is lost (m). */
const ASTRAY = 40;

export function hoverCallout(event: EventOf<HoverRun>, run: HoverRun): Callout | undefined {
  if (event.type === "miss") return { title: "Missed a gate", detail: "Follow the arrow back", tone: "bad" };
  if (event.type === "turbo") return { title: TURBOS[event.tier - 1], tone: "plain" };
  if (event.type === "start")
    return event.early
      ? { title: "Too early", detail: "Press after Go", tone: "bad" }
      : { title: "Turbo start", tone: "good" };
  if (event.type === "pump") return event.lift > GOOD_PUMP ? { title: "Pump", tone: "plain" } : undefined;
  if (event.type === "crash")
    return { title: "Wipeout", detail: "Landed in the middle of a trick", tone: "bad" };
  if (event.type === "score")
    return event.tricks.length > 0 || isLandedWell(event.entity, run) ? scoredLanding(event, run) : undefined;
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

/** If not, how it missed is better news than its points. */
function isLandedWell(bike: number, { events }: HoverRun): boolean {
  return events.some((event) => event.type === "land" && event.entity === bike && event.quality > 0);
}

/** A rider can leave the circuit without ever passing a gate, and so without missing one. */
export function hoverRescue(run: HoverRun, followed: number): string | undefined {
  const { stores } = run;
  const { x, z, heading } = stores.Transform;
  const place = placeToHeadFor(run, followed);
  if (!place) return undefined;
  const ahead =
    (place.x - x[followed]) * Math.sin(heading[followed]) +
    (place.z - z[followed]) * Math.cos(heading[followed]);
  const isLost = stores.Laps.missed[followed] === 1 || ahead < -ASTRAY;
  return isLost ? "Follow the arrow back, or press {checkpoint} for your last gate" : undefined;
}
