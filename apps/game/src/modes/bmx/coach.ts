// What the first course of each tune teaches.
import type { BmxRun } from "hangtime/modes";
import { bmxSpeed } from "hangtime/vehicles";
import { createCoach, type Lesson } from "../../hud/lessons.ts";
import type { EventOf } from "../view.ts";
import { pumpingOf } from "./readings.ts";

type Landing = Extract<EventOf<BmxRun>, { type: "land" }>;

function landed(isGood: (landing: Landing, run: BmxRun) => boolean): Lesson<BmxRun>["isDone"] {
  return (run, rider) =>
    run.events.some((event) => event.entity === rider && event.type === "land" && isGood(event, run));
}

/** One for the start, and one for each checkpoint. */
const LESSONS: readonly Lesson<BmxRun>[] = [
  {
    ask: "In the air, let go of {pedal}, then tap it to match the slope",
    cheer: "Landed!",
    tip: "The closer the match, the more speed you keep",
    isDone: landed(() => true),
  },
  {
    ask: "Press and hold {pump} in the dip before each ramp",
    cheer: "Good pump!",
    tip: "It pays in dips, and costs speed on the flat",
    isDone: (run, rider) => pumpingOf(run, rider) > 0.3,
  },
  {
    ask: "Hold {pump} up the ramp, and let go at the lip to pop",
    cheer: "Good pop!",
    tip: "That is the height for the rings",
    isDone: ({ events }, rider) =>
      events.some((event) => event.entity === rider && event.type === "pop" && event.strength > 0.5),
  },
  {
    ask: "In the air, hold {pump} to grab. Let go before you land",
    cheer: "Good grab!",
    tip: "Begin one with {brake} or {pedal} held for another",
    isDone: landed(({ grabs }) => grabs.length > 0),
  },
  {
    ask: "In the air, hold {brake} to backflip, and let go early",
    cheer: "Good flip!",
    tip: "Mix your tricks, since repeats pay less",
    isDone: landed(({ turns }) => turns > 0),
  },
  {
    ask: "Pump and pop over the gap. Clean landings raise the chain",
    cheer: "Across!",
    tip: "The chain multiplies your points until you crash",
    isDone: landed(({ x }, { course }) => course.gaps?.some(([, to]) => x > to) ?? false),
  },
];

/** Where on the first classic course these lessons start (units). */
const CLASSIC_LESSONS = { redMark: 2500, levelling: 5450 };

const SPUN = "Holding on spins you. Tap, then let go";

const airLesson = createCoach<BmxRun>({
  lessons: LESSONS,
  afterCrash({ events }, rider): string | undefined {
    const crash = events.find((event) => event.entity === rider && event.type === "crash");
    if (crash?.type !== "crash") return undefined;
    return crash.hazard === "grab" ? "Let go of {pump} before you land" : SPUN;
  },
  isDown: ({ stores }, rider) => stores.Bmx.downFor[rider] > 0,
  hasTime: ({ stores, course }, rider, seconds) =>
    (course.checkpoints?.[stores.Race.checkpoints[rider]] ?? Infinity) - stores.Transform.x[rider] >
    seconds * bmxSpeed(stores, rider),
});

/** Call it on every tick. */
export function bmxCoach(run: BmxRun, followed: number): string | undefined {
  return run.course.tune === "air" ? airLesson(run, followed) : classicLesson(run, followed);
}

/** Each lesson comes on the run-up to the jump that needs it, since there is no time to read in the air. */
function classicLesson({ stores }: BmxRun, followed: number): string {
  const { Bmx, Controls, Race, Tally, Transform } = stores;
  const x = Transform.x[followed];
  if (Bmx.downFor[followed] > 0) return SPUN;
  switch (Race.checkpoints[followed]) {
    case 0:
      if (x > CLASSIC_LESSONS.redMark) return "Above the speed bar's red mark, a crest launches you";
      return Controls.throttle[followed] > 0 ? "Keep holding {pedal} for speed" : "Hold {pedal} to ride";
    case 1:
      return x < CLASSIC_LESSONS.levelling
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
