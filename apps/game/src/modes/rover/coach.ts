// What the first route of each tune teaches.
import { CLEAN_QUALITY, type RoverRun } from "hangtime/modes";
import { roverGroundSpeed } from "hangtime/vehicles";
import { createCoach, type Lesson, saw } from "../../hud/lessons.ts";

/** One for the start, and one for each checkpoint. */
const LESSONS: readonly Lesson<RoverRun>[] = [
  {
    ask: "Hold {drive}, and steer round the boulders to the can",
    cheer: "Fuel!",
    tip: "Hops and the thruster burn it",
    isDone: saw(({ type }) => type === "can"),
  },
  {
    ask: "In the air, let go of {drive}, then tap it until the ring turns green",
    cheer: "Landed!",
    tip: "A perfect match gives back fuel",
    isDone: saw(
      (event) => event.type === "land" && (event.seconds ?? 0) > 1 && (event.quality ?? 0) >= CLEAN_QUALITY,
    ),
  },
  {
    ask: "Take the high ramp, and press {hop} at its lip to reach the can",
    cheer: "Good hop!",
    tip: "It clears boulders too",
    isDone: saw(({ type }) => type === "hop"),
  },
  {
    ask: "In the air, hold {hop} to thrust. With the nose down, it adds speed",
    cheer: "Good burn!",
    tip: "Bank with {left} and {right} to steer it",
    isDone: ({ stores }, rover) => stores.Rover.thrusting[rover] === 1,
  },
  {
    ask: "In the air, hold {trick} to flip. Let go early to land",
    cheer: "Good trick!",
    tip: "Add {left} or {right} to roll. Repeats pay less",
    isDone: saw((event) => event.type === "land" && Boolean(event.flips || event.rolls)),
  },
];

const airLesson = createCoach<RoverRun>({
  lessons: LESSONS,
  afterCrash: (run, rover) =>
    saw<RoverRun>((event) => event.type === "crash" && "miss" in event)(run, rover)
      ? "In the air, {drive} dips the nose and {reverse} lifts it"
      : undefined,
  isDown: ({ stores }, rover) => stores.Rover.tumblingFor[rover] > 0,
  hasTime: ({ stores, course }, rover, seconds) =>
    (course.checkpoints?.[stores.Race.checkpoints[rover]] ?? Infinity) - stores.Tally.along[rover] >
    seconds * roverGroundSpeed(stores, rover),
});

/** Call it on every tick. */
export function roverCoach(run: RoverRun, followed: number): string | undefined {
  return run.course.tune === "air" ? airLesson(run, followed) : classicLesson(run, followed);
}

/** Where the first classic route's barriers and ridges lie (m), and how far before each its lesson starts. */
const CLASSIC = {
  firstChain: 290,
  wall: 480,
  gentleRidges: 610,
  tightRidges: 715,
  lastChain: 950,
  notice: 85,
};

function classicLesson({ stores, rules }: RoverRun, followed: number): string | undefined {
  const { Airborne, Controls, Rover, Transform } = stores;
  const z = Transform.z[followed];
  const isBefore = (mark: number): boolean => z > mark - CLASSIC.notice && z < mark;
  if (Rover.stalledFor[followed] > 0) return "Each crater holds you once. Where two overlap, both do";
  if (Airborne.on[followed] === 1) return "The ring shows where you will land";
  if (z < 45)
    return Controls.throttle[followed] > 0
      ? "A glowing can holds xylidine, the fuel for one hop"
      : "Hold {drive} to drive";
  if (z < 160) return "Steer round craters with {left} and {right}";
  if (isBefore(CLASSIC.gentleRidges)) return "Save your fuel. Drive the ridges between the craters";
  if (isBefore(CLASSIC.tightRidges)) return "Ease off to turn tighter";
  if (![CLASSIC.firstChain, CLASSIC.wall, CLASSIC.lastChain].some(isBefore)) return undefined;
  if (rules.hopsLeft(followed) === 0) return "No fuel, no hop. An empty tank still drives";
  if (isBefore(CLASSIC.wall)) return "Hop the wall, or save fuel and take the gap";
  return "Press {hop} when the ring is past the craters";
}
