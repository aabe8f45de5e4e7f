// What the game says to a driver.
import type { RoverRun } from "hangtime/modes";
import { roverGroundSpeed } from "hangtime/vehicles";
import type { Callout, EventOf } from "../view.ts";

/** Where the first route's barriers and ridges lie (m), and how far before each its lesson starts. */
const LESSONS = {
  firstChain: 290,
  wall: 480,
  gentleRidges: 610,
  tightRidges: 715,
  lastChain: 950,
  notice: 85,
};

/** Against an obstacle and slower than this, a rover is getting nowhere (m/s). */
const PINNED = 2;

export function roverCallout(
  event: EventOf<RoverRun>,
  { rules }: RoverRun,
  followed: number,
): Callout | undefined {
  if (event.type === "stall") return { title: "Crater", detail: `Stuck for ${event.seconds} s`, tone: "bad" };
  if (event.type !== "can" || rules.hopCost === 0) return undefined;
  const hops = rules.hopsLeft(followed);
  return {
    title: "Xylidine fuel",
    detail: `${hops} ${hops === 1 ? "hop" : "hops"} in the tank`,
    tone: "plain",
  };
}

/** What a driver who is stuck, lost or out of fuel needs, on any route. */
export function roverRescue(run: RoverRun, followed: number): string | undefined {
  const { Airborne, Controls, Rover } = run.stores;
  if (Airborne.on[followed] === 1) return undefined;
  if (Controls.hop[followed] === 1 && run.rules.hopsLeft(followed) === 0)
    return "No fuel for a hop. Drive through a glowing can";
  const isPinned = Rover.scrape[followed] > 0.3 && Math.abs(roverGroundSpeed(run.stores, followed)) < PINNED;
  if (isPinned)
    return `Steer away, or ${Rover.speed[followed] < 0 ? "pull off with {drive}" : "back off with {reverse}"}`;
  return isGoingBack(run, followed) ? "The base is the other way, up the screen" : undefined;
}

/** Facing the start, or reversing toward it for longer than it takes to back off a boulder. */
function isGoingBack({ stores, course }: RoverRun, followed: number): boolean {
  if (course.length === undefined) return false;
  const ahead = Math.cos(stores.Transform.heading[followed]);
  const speed = roverGroundSpeed(stores, followed);
  return speed >= 0 ? ahead < -0.2 : ahead > 0.2 && speed < -0.95 * stores.RoverStats.reverseSpeed[followed];
}

export function roverCoach({ stores, rules }: RoverRun, followed: number): string | undefined {
  const { Airborne, Controls, Rover, Transform } = stores;
  const z = Transform.z[followed];
  const isBefore = (mark: number): boolean => z > mark - LESSONS.notice && z < mark;
  if (Rover.stalledFor[followed] > 0) return "Each crater holds you once. Where two overlap, both do";
  if (Airborne.on[followed] === 1) return "The ring shows where you will land";
  if (z < 45)
    return Controls.throttle[followed] > 0
      ? "A glowing can holds xylidine, the fuel for one hop"
      : "Hold {drive} to drive";
  if (z < 160) return "Steer round craters with {left} and {right}";
  if (isBefore(LESSONS.gentleRidges)) return "Save your fuel. Drive the ridges between the craters";
  if (isBefore(LESSONS.tightRidges)) return "Ease off to turn tighter";
  if (![LESSONS.firstChain, LESSONS.wall, LESSONS.lastChain].some(isBefore)) return undefined;
  if (rules.hopsLeft(followed) === 0) return "No fuel, no hop. An empty tank still drives";
  if (isBefore(LESSONS.wall)) return "Hop the wall, or save fuel and take the gap";
  return "Press {hop} when the ring is past the craters";
}
