// What the game says to a driver.
import { findOnWay, gateAt, type RoverRun } from "hangtime/modes";
import { roverGroundSpeed } from "hangtime/vehicles";
import { scoredLanding } from "../../hud/air.ts";
import type { Callout, EventOf } from "../view.ts";

/** Against an obstacle and slower than this, a rover is getting nowhere (m/s). */
const PINNED = 2;
/** Further than this past the edge of the way, a driver is warned (m). */
const OFF_THE_WAY = 3;

const CAUSES = {
  rille: { title: "Fell in", detail: "More speed, or a hop, gets across" },
  astray: { title: "Off the way", detail: "Keep between the lamps" },
};

export function roverCallout(event: EventOf<RoverRun>, run: RoverRun, followed: number): Callout | undefined {
  switch (event.type) {
    case "stall":
      return { title: "Crater", detail: `Stuck for ${event.seconds} s`, tone: "bad" };
    case "crash":
      return "hazard" in event
        ? { ...CAUSES[event.hazard], tone: "bad" }
        : {
            title: "Tumble",
            detail: `${Math.round((event.miss * 180) / Math.PI)}° off the slope`,
            tone: "bad",
          };
    case "score":
      // A landing in soft dust has worse news.
      return run.stores.Rover.stalledFor[followed] > 0 ? undefined : scoredLanding(event, run);
    case "can": {
      if (run.course.tune === "air" || run.rules.hopCost === 0) return undefined;
      const hops = run.rules.hopsLeft(followed);
      return {
        title: "Xylidine fuel",
        detail: `${hops} ${hops === 1 ? "hop" : "hops"} in the tank`,
        tone: "plain",
      };
    }
    default:
      return undefined;
  }
}

/** What a driver who is stuck, lost or out of fuel needs, on any route. */
export function roverRescue(run: RoverRun, followed: number): string | undefined {
  const { Airborne, Controls, Rover, Tally, Transform } = run.stores;
  if (Tally.strandedFor[followed] > 0) return undefined;
  if (run.ground && Tally.outside[followed] > OFF_THE_WAY) {
    const { aside, point } = findOnWay(run.ground.way, Transform.x[followed], Transform.z[followed]);
    const facing = point.forwardX * Rover.forwardX[followed] + point.forwardZ * Rover.forwardZ[followed];
    return `Off the way. Steer back with ${aside * facing > 0 ? "{left}" : "{right}"}`;
  }
  if (Airborne.on[followed] === 1) return undefined;
  if (Controls.hop[followed] === 1 && run.rules.hopsLeft(followed) === 0)
    return "No fuel for a hop. Drive through a glowing can";
  const isPinned = Rover.scrape[followed] > 0.3 && Math.abs(roverGroundSpeed(run.stores, followed)) < PINNED;
  if (isPinned)
    return `Steer away, or ${Rover.speed[followed] < 0 ? "pull off with {drive}" : "back off with {reverse}"}`;
  return isGoingBack(run, followed) ? "The base is the other way" : undefined;
}

/** Facing the start, or reversing toward it for longer than it takes to back off a boulder. */
function isGoingBack({ stores, course, ground }: RoverRun, followed: number): boolean {
  if (course.length === undefined) return false;
  const onward = ground ? gateAt(ground.way, stores.Tally.along[followed]).heading : 0;
  const ahead = Math.cos(stores.Transform.heading[followed] - onward);
  const speed = roverGroundSpeed(stores, followed);
  // A fork may run well across the path's own heading.
  return speed >= 0
    ? ahead < (ground ? -0.6 : -0.2)
    : ahead > 0.2 && speed < -0.95 * stores.RoverStats.reverseSpeed[followed];
}
