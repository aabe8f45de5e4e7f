// What would happen to riders who pedal all the way and level out in the air. Each is a real run, played a slice
// at a time, and picked up again from before it could have seen an edit.
import { advance, type BmxCourse, type BmxSkills, bmxAutopilot, createBmxRun } from "hangtime/modes";
import { restore, type Snapshot, snapshot } from "hangtime/sim";
import { placeBmx } from "hangtime/vehicles";
import { footingFrom, groundNear } from "../course/excerpt.ts";
import { countBelow } from "../course/lines.ts";
import { extentOf } from "../course/parts.ts";
import { type Flight, type GroundSample, type Log, type Note, observe, type Watch } from "./log.ts";

/** A moment that a run can go on from, with how long the log's lists were. */
interface Bookmark {
  state: Snapshot;
  watch: Watch;
  lengths: number[];
}

export interface Forecast extends Log {
  readonly rider: Rider;
  readonly bookmarks: Bookmark[];
}

export interface Rider {
  id: "plain" | "pumping";
  label: string;
  skills: BmxSkills;
}

const RIDERS: readonly Rider[] = [
  { id: "plain", label: "Pedalling", skills: { turns: 0, grabs: false, pumps: false, pops: false } },
  { id: "pumping", label: "Pumping", skills: { turns: 0, grabs: false } },
];

/** The least distance between two bookmarks (units). */
const BOOKMARK_GAP = 500;
/** About as far as the longest run can go. It bounds the memory that a vast course takes. */
const MOST_BOOKMARKS = 30_000;
const TICKS_PER_CLOCK_CHECK = 32;

/** The plain rider's, and then the pumping rider's if the tune has a pump. */
export function createForecasts(course: BmxCourse): Forecast[] {
  const first = createForecast(course, RIDERS[0]);
  const { stores, player } = first.run;
  return stores.BmxStats.pump[player] > 0 ? [first, createForecast(course, RIDERS[1])] : [first];
}

/** Its run has no flags, so ground drawn past the finish has its flights too. It is given its ground as it goes. */
function createForecast({ mode, tune, ground }: BmxCourse, rider: Rider): Forecast {
  const run = createBmxRun({ course: { mode, tune, ground: ground.slice(0, 2) } });
  const watch = { furthest: ground[0][0], seen: ground[0][0], gainedAt: 0 };
  return { rider, run, watch, samples: [], flights: [], notes: [], bookmarks: [] };
}

/** The course has changed from `x` on, and has the same tune. */
export function revised(forecast: Forecast, course: BmxCourse, x: number): Forecast {
  const { bookmarks } = forecast;
  bookmarks.length = countBelow(bookmarks, x, ({ watch }) => watch.seen);
  const bookmark = bookmarks.at(-1);
  if (!bookmark) return createForecast(course, forecast.rider);
  restore(forecast.run, bookmark.state);
  forecast.watch = { ...bookmark.watch };
  for (const [i, list] of listsOf(forecast).entries()) list.length = bookmark.lengths[i];
  return forecast;
}

/** Rides on until it is on the ground past `x` or past the course, or for `milliseconds`. */
export function extendForecast(forecast: Forecast, course: BmxCourse, x: number, milliseconds: number): void {
  const { run, watch, bookmarks } = forecast;
  const { Transform } = run.stores;
  const autopilot = bmxAutopilot(run, forecast.rider.skills);
  const end = Math.min(x, extentOf(course)[1]);
  const due = performance.now() + milliseconds;
  function layGround(near: number): void {
    const ground = groundNear(course, near);
    if (ground !== run.ground) for (const holder of [run, run.site]) Object.assign(holder, { ground });
  }
  while ((isBusy(watch) || watch.furthest < end) && bookmarks.length < MOST_BOOKMARKS) {
    layGround(Transform.x[run.player]);
    advance(run, autopilot());
    const restartX = observe(forecast, course);
    if (restartX !== undefined) {
      const footing = footingFrom(course, restartX);
      layGround(footing);
      placeBmx(run.site, run.player, { x: footing });
      [watch.furthest, watch.gainedAt] = [Math.max(watch.furthest, footing), run.tick];
    } else if (
      !isBusy(watch) &&
      watch.furthest >= (bookmarks.at(-1)?.watch.furthest ?? -Infinity) + BOOKMARK_GAP
    ) {
      const lengths = listsOf(forecast).map(({ length }) => length);
      bookmarks.push({ state: snapshot(run), watch: { ...watch }, lengths });
    }
    if (run.tick % TICKS_PER_CLOCK_CHECK === 0 && performance.now() > due) return;
  }
}

function isBusy({ flying, loop }: Watch): boolean {
  return flying !== undefined || loop !== undefined;
}

function listsOf({ samples, flights, notes }: Log): unknown[][] {
  return [samples, flights, notes];
}

/** The last place at or before `x` where the rider is on the ground. Undefined if the forecast is not that far. */
export function sampleAt({ samples, watch }: Forecast, x: number): GroundSample | undefined {
  if (watch.furthest < x) return undefined;
  return samples[countBelow(samples, x + 1, (sample) => sample.x) - 1];
}

/** The flights that are in the air somewhere between two x. */
export function flightsOver({ flights }: Forecast, left: number, right: number): Flight[] {
  return entriesBetween(flights, left, right);
}

export function notesBetween({ notes }: Forecast, left: number, right: number): Note[] {
  return entriesBetween(notes, left, right);
}

/** A rider may be blown back, so a log is in the order of how far the rider had got. */
function entriesBetween<Entry extends Flight | Note>(entries: Entry[], left: number, right: number): Entry[] {
  const found: Entry[] = [];
  for (let i = countBelow(entries, left, ({ furthest }) => furthest); entries[i]?.from <= right; i++)
    found.push(entries[i]);
  return found;
}
