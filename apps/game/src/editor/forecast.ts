// What would happen to a rider who pedals all the way and levels out in the air. It is a real run, played
// a slice at a time, and picked up again from just before each edit.
import { advance, type BmxCourse, type BmxRun, bmxAutopilot, createBmxRun } from "hangtime/modes";
import type { Point } from "../render/shapes.ts";
import { countBelow, extentOf } from "./edits.ts";

/** A rider on the ground. With no flips there is nothing more to a rider, so a run can start again from one. */
export interface GroundSample {
  x: number;
  speed: number;
}

export interface Flight {
  launch: GroundSample;
  /** Where the bike is at even steps of time. */
  trail: Point[];
  landingX: number;
  seconds: number;
  crashed: boolean;
}

export interface Forecast {
  run: BmxRun;
  /** Both by rising x. */
  readonly samples: GroundSample[];
  readonly flights: Flight[];
  /** The flight that the run is in the middle of. */
  flying?: Pick<Flight, "launch" | "trail">;
}

const TICKS_A_DOT = 5;
/** The least distance between two samples (units). */
const SAMPLE_GAP = 40;
/** About as far as the longest run can go. It bounds the memory that a vast course takes. */
const MOST_SAMPLES = 500_000;
const TICKS_PER_CLOCK_CHECK = 32;

export function createForecast(course: BmxCourse): Forecast {
  return { run: runFrom(course), samples: [], flights: [] };
}

/** The ground has changed from `x` on. */
export function reviseForecast(forecast: Forecast, course: BmxCourse, x: number): void {
  const { samples, flights } = forecast;
  samples.length = countBelow(samples, x, (sample) => sample.x);
  const start = samples.at(-1);
  flights.length = start ? countBelow(flights, start.x, ({ launch }) => launch.x) : 0;
  forecast.run = runFrom(course, start);
  forecast.flying = undefined;
}

/** Rides on until it is on the ground past `x` or past the course, or for `milliseconds`. */
export function extendForecast(forecast: Forecast, course: BmxCourse, x: number, milliseconds: number): void {
  const { run } = forecast;
  const autopilot = bmxAutopilot(run, 0);
  const end = Math.min(x, extentOf(course)[1]);
  const due = performance.now() + milliseconds;
  if (forecast.samples.length >= MOST_SAMPLES) return;
  while (forecast.flying || run.stores.Transform.x[run.player] < end) {
    advance(run, autopilot());
    observe(forecast);
    if (run.tick % TICKS_PER_CLOCK_CHECK === 0 && performance.now() > due) return;
  }
}

/** The last place at or before `x` where the rider is on the ground. Undefined if the forecast is not that far. */
export function sampleAt({ samples, run }: Forecast, x: number): GroundSample | undefined {
  if (run.stores.Transform.x[run.player] < x) return undefined;
  return samples[countBelow(samples, x + 1, (sample) => sample.x) - 1];
}

/** The flights that are in the air somewhere between two x. */
export function flightsOver({ flights }: Forecast, left: number, right: number): Flight[] {
  return flights.slice(
    countBelow(flights, left, ({ landingX }) => landingX),
    countBelow(flights, right, ({ launch }) => launch.x),
  );
}

/** With no finish, so that ground drawn past it has its flights too. */
function runFrom({ mode, ground }: BmxCourse, start?: GroundSample): BmxRun {
  return createBmxRun({ course: { mode, ground }, start });
}

function observe(forecast: Forecast): void {
  const { run, samples, flights } = forecast;
  const { Transform, Airborne, Bmx } = run.stores;
  const { player } = run;
  for (const event of run.events) {
    if (event.type === "launch") forecast.flying = { launch: { x: event.x, speed: event.speed }, trail: [] };
    if (forecast.flying && (event.type === "land" || event.type === "crash")) {
      const seconds = Airborne.seconds[player];
      flights.push({ ...forecast.flying, landingX: event.x, seconds, crashed: event.type === "crash" });
      forecast.flying = undefined;
    }
  }
  const x = Transform.x[player];
  if (forecast.flying) {
    const { trail } = forecast.flying;
    if (Airborne.seconds[player] >= (trail.length + 0.5) * TICKS_A_DOT * run.dt)
      trail.push({ x, y: Transform.y[player] });
  } else if (Bmx.downFor[player] === 0 && x >= (samples.at(-1)?.x ?? -Infinity) + SAMPLE_GAP) {
    samples.push({ x, speed: Bmx.speed[player] });
  }
}
