// Coaching for the first course of an air tune: a lesson for the start, and one for each checkpoint.
import type { Run } from "hangtime/modes";
import { TICKS_PER_SECOND } from "hangtime/sim";

export interface Lesson<R extends Run> {
  ask: string;
  /** Both are shown once it is done. If there is no time to read them, the cheer leads the next lesson. */
  cheer: string;
  tip: string;
  /** Whether the vehicle did it on this tick. */
  isDone(run: R, vehicle: number): boolean;
}

export interface Syllabus<R extends Run> {
  lessons: readonly Lesson<R>[];
  /** What to say if the vehicle crashed on this tick. It stays for as long as the vehicle `isDown`. */
  afterCrash(run: R, vehicle: number): string | undefined;
  isDown(run: R, vehicle: number): boolean;
  /** Whether its next checkpoint is more than this many seconds away. */
  hasTime(run: R, vehicle: number, seconds: number): boolean;
}

/** An `isDone` for a lesson that one of the vehicle's events shows. */
export function saw<R extends Run>(isIt: (event: R["events"][number]) => boolean): Lesson<R>["isDone"] {
  return ({ events }, vehicle) => events.some((event) => event.entity === vehicle && isIt(event));
}

/** What a player has been told. The run's own state has no place for it, since it decides nothing. */
interface Progress<R extends Run> {
  lesson: Lesson<R>;
  ask: string;
  since: number;
  /** When it was last asked for. */
  tick: number;
  isDone?: boolean;
  isPraised?: boolean;
  afterCrash?: string;
}

/** Praise neither cuts a lesson shorter than this, nor comes this close before the next (s). */
const READING_SECONDS = 2.2;

/** Call what it returns on every tick. */
export function createCoach<R extends Run>(syllabus: Syllabus<R>): (run: R, vehicle: number) => string {
  const { lessons, afterCrash, isDown, hasTime } = syllabus;
  const progresses = new WeakMap<R, Progress<R>>();

  /** It starts afresh at each checkpoint, and after a retry or a rewind. */
  function progressOf(run: R, passed: number): Progress<R> {
    const { tick } = run;
    const lesson = lessons[Math.min(passed, lessons.length - 1)];
    const known = progresses.get(run);
    const before = known && known.tick <= tick ? known : undefined;
    const ask = before?.isDone && !before.isPraised ? `${before.lesson.cheer} ${lesson.ask}` : lesson.ask;
    const progress = before?.lesson === lesson ? { ...before, tick } : { lesson, ask, since: tick, tick };
    progresses.set(run, progress);
    return progress;
  }

  return (run, vehicle) => {
    const progress = progressOf(run, run.stores.Race.checkpoints[vehicle]);
    const { lesson } = progress;
    progress.afterCrash = afterCrash(run, vehicle) ?? progress.afterCrash;
    if (isDown(run, vehicle)) return progress.afterCrash ?? progress.ask;

    progress.isDone ||= lesson.isDone(run, vehicle);
    progress.isPraised ||=
      progress.isDone &&
      run.tick > progress.since + READING_SECONDS * TICKS_PER_SECOND &&
      hasTime(run, vehicle, READING_SECONDS);
    return progress.isPraised ? `${lesson.cheer} ${lesson.tip}` : progress.ask;
  };
}
