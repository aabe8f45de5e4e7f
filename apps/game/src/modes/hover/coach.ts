// What the first circuit of each tune teaches.
import type { HoverRun } from "hangtime/modes";
import { hoverSpeed } from "hangtime/vehicles";
import { createCoach, type Lesson, saw } from "../../hud/lessons.ts";
import { GOOD_PUMP, surfOf } from "./working.ts";

/** Slower than this with no throttle, a rider has not found it (m/s). */
const IDLING = 8;
/** A rider who has crashed is told why until this fast again (m/s). */
const LABOURING = 24;

const LAND: Lesson<HoverRun> = {
  ask: "In the air, {dive} or {rear} turns the ring green",
  cheer: "Landed!",
  tip: "That fills your boost",
  isDone: saw((event) => event.type === "land" && event.seconds > 1 && event.quality > 0),
};
const PUMP: Lesson<HoverRun> = {
  ask: "As a wave lifts you, tap {rear} to fly higher",
  cheer: "Big air!",
  tip: "A longer flight earns more boost",
  isDone: saw((event) => event.type === "pump" && event.lift > GOOD_PUMP),
};
const SURF: Lesson<HoverRun> = {
  ask: "Hold {dive} down each wave for speed, and let go to climb the next",
  cheer: "Surfing!",
  tip: "Let go before the water rises",
  isDone: ({ stores }, bike) => surfOf(stores, bike) > 0.5,
};
const SHORTCUT: Lesson<HoverRun> = {
  ask: "Follow the yellow arrows, or hold {boost} to cut across the sand",
  cheer: "Boost!",
  tip: "It skims over sand",
  isDone: ({ stores }, bike) => stores.Hover.boosting[bike] === 1,
};
const DRIFT: Lesson<HoverRun> = {
  ask: "Hold {drift} through a bend. When it sparks, let go for a turbo",
  cheer: "Turbo!",
  tip: "A longer bend gives a stronger one",
  isDone: saw(({ type }) => type === "turbo"),
};
const TRICK: Lesson<HoverRun> = {
  ask: "In the air, tap {drift} to flip while the yellow loop shows",
  cheer: "Good trick!",
  tip: "Add {left} or {right} to roll. Tricks fill your boost",
  isDone: saw((event) => event.type === "land" && Boolean(event.flips || event.rolls)),
};
const BOOST: Lesson<HoverRun> = {
  ...SHORTCUT,
  ask: "Hold {boost} to spend what landings and tricks have earned",
  tip: "Keep some for the sand",
};

const airLesson = createCoach<HoverRun>({
  // One for the start, and one for each gate. Where gates are close together, a lesson spans them.
  lessons: [LAND, PUMP, SURF, SHORTCUT, SHORTCUT, DRIFT, DRIFT, TRICK, TRICK, TRICK, BOOST],
  afterCrash: (run, bike) =>
    saw(({ type }) => type === "crash")(run, bike)
      ? "A trick must come right round before you land"
      : undefined,
  isDown: ({ stores }, bike) => hoverSpeed(stores, bike) < LABOURING,
  hasTime: ({ stores }, bike, seconds) => -stores.Laps.past[bike] > seconds * hoverSpeed(stores, bike),
});

/** Call it on every tick. */
export function hoverCoach(run: HoverRun, followed: number): string | undefined {
  const { stores, course } = run;
  const lesson = course.tune === "air" ? airLesson(run, followed) : classicLesson(run, followed);
  const isIdle = stores.Controls.throttle[followed] === 0 && hoverSpeed(stores, followed) < IDLING;
  return isIdle ? "Hold {drive} to drive" : lesson;
}

/** Each lesson has a stretch of the race to itself: gates and landings, then drifting, boost and the tuck. */
function classicLesson({ stores: { Hover, Race }, circuit }: HoverRun, followed: number): string | undefined {
  const laps = Race.checkpoints[followed] / circuit.gates.length;
  if (laps < 0.3) return "Steer between the lit buoys with {left} and {right}";
  if (laps < 0.7) return "In the air, {dive} and {rear} tip the nose. Land it green to earn boost";
  if (laps < 1.5) return "Hold {drift} through a turn. When it sparks, let go for a turbo";
  if (laps < 2) return Hover.meter[followed] > 0 ? "Hold {boost} to spend your boost" : undefined;
  return laps < 2.4 ? "Tap {dive} to keep the Tuck bar at its yellow mark" : undefined;
}
