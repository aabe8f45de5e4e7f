// What the game says to a rider.
import type { BmxRun } from "hangtime/modes";
import { pointsFor } from "hangtime/modes";
import { missedLanding } from "../../hud/callouts.ts";
import type { Callout, EventOf } from "../view.ts";

const MULTIPLES = ["", "", "Double ", "Triple ", "Quadruple "];
/** Where on the first course these lessons start (units). */
const LESSONS = { redMark: 2500, levelling: 5450 };

export function bmxCallout(
  event: EventOf<BmxRun>,
  { stores }: BmxRun,
  followed: number,
): Callout | undefined {
  if (event.type === "crash" && event.hazard === "wall")
    return { title: "Wall", detail: "Too steep to ride", tone: "bad" };
  if (event.type === "crash") return missedLanding(event.miss, "bad");
  if (event.type !== "land") return undefined;
  const { perfect } = event;
  const air = stores.Airborne.seconds[followed];
  if (event.turns === 0)
    return air > 0.5
      ? { title: perfect ? "Perfect" : "Landed", detail: `${air.toFixed(1)} s of air`, tone: "plain" }
      : undefined;
  const trick = `${MULTIPLES[event.turns] ?? `${event.turns}× `}${event.backward ? "Backflip" : "Frontflip"}`;
  const detail = `+${pointsFor(event.turns)}${perfect ? ", and a longer push" : ""}`;
  return { title: perfect ? `Perfect ${trick}` : trick, detail, tone: "good" };
}

/** Each lesson comes on the run-up to the jump that needs it, since there is no time to read in the air. */
export function bmxCoach({ stores }: BmxRun, followed: number): string | undefined {
  const { Bmx, Controls, Race, Tally, Transform } = stores;
  const x = Transform.x[followed];
  if (Bmx.downFor[followed] > 0) return "Holding on spins you. Tap, then let go";
  switch (Race.checkpoints[followed]) {
    case 0:
      if (x > LESSONS.redMark) return "Above the speed bar's red mark, a crest launches you";
      return Controls.throttle[followed] > 0 ? "Keep holding {pedal} for speed" : "Hold {pedal} to ride";
    case 1:
      return x < LESSONS.levelling
        ? "In the air, let go of {pedal}"
        : "In the air, tap {pedal} to dip the nose until the mark turns green";
    case 2:
      return Tally.crashes[followed] > 0
        ? "Lost your speed? {checkpoint} goes back to the flag"
        : "Nose too low? {brake} tips it back";
    default:
      return Tally.turns[followed] > 0
        ? "A flip gives a push. Turn the mark gold for a longer one"
        : "Big air ahead: hold {brake} to backflip, and let go early";
  }
}
