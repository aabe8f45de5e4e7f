// What the game says to a driver.
import type { RoverRun } from "hangtime/modes";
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

export function roverCallout(
  event: EventOf<RoverRun>,
  { rules }: RoverRun,
  followed: number,
): Callout | undefined {
  if (event.type === "stall") return { title: "Crater", detail: `Stuck for ${event.seconds} s`, tone: "bad" };
  if (event.type !== "can" || rules.hopCost === 0) return undefined;
  const hops = rules.hopsLeft(followed);
  return { title: "Xylidine", detail: `${hops} ${hops === 1 ? "hop" : "hops"} in the tank`, tone: "plain" };
}

export function roverRescue({ stores }: RoverRun, followed: number): string | undefined {
  return Math.cos(stores.Transform.heading[followed]) < -0.2
    ? "The base is the other way, up the screen"
    : undefined;
}

export function roverCoach({ stores, rules }: RoverRun, followed: number): string | undefined {
  const { Airborne, Controls, Rover, Transform } = stores;
  const z = Transform.z[followed];
  const isBefore = (mark: number): boolean => z > mark - LESSONS.notice && z < mark;
  if (Rover.stalledFor[followed] > 0) return "A crater holds you once. Line up, then drive out";
  if (Airborne.on[followed] === 1) return "The ring shows where you will land";
  if (Rover.scrape[followed] > 0.3) return "Steer away, or back off with {reverse}";
  if (z < 45)
    return Controls.throttle[followed] > 0 ? "Each glowing can is one hop" : "Hold {drive} to drive";
  if (z < 160) return "Steer round craters with {left} and {right}";
  if (isBefore(LESSONS.gentleRidges)) return "Save your fuel. Drive the ridges between the craters";
  if (isBefore(LESSONS.tightRidges)) return "Ease off to turn tighter";
  if (![LESSONS.firstChain, LESSONS.wall, LESSONS.lastChain].some(isBefore)) return undefined;
  if (rules.hopsLeft(followed) === 0) return "No fuel, no hop. An empty tank still drives";
  if (isBefore(LESSONS.wall)) return "Hop the wall, or save fuel and take the gap";
  return "Press {hop} when the ring is past the craters";
}
