import type { BuiltInCourse } from "./mode.ts";

/** Races in a row, against one field. */
export interface Cup {
  id: string;
  name: string;
  courses: readonly BuiltInCourse[];
}

/** One race: each rider's time in ticks, in the order of the run's field, or 0 for one who did not finish. */
export type RaceTimes = readonly number[];

export interface CupStanding {
  /** An index into the field. */
  rider: number;
  place: number;
  points: number;
  /** The points from each race. */
  scores: number[];
}

/** For first place, second place, and so on. */
const POINTS = [10, 7, 5, 3, 1];

/** The table after these races, leader first. Equal points are split by total time, and equal times share a place. */
export function cupStandings(races: readonly RaceTimes[]): CupStanding[] {
  const timeOf = (ticks: number): number => ticks || Number.MAX_SAFE_INTEGER;
  const totals = (races[0] ?? []).map((_, rider) => {
    const scores = races.map((times) => {
      const ahead = times.filter((other) => timeOf(other) < timeOf(times[rider])).length;
      return times[rider] > 0 ? (POINTS[ahead] ?? 0) : 0;
    });
    return { rider, scores, points: sum(scores), ticks: sum(races.map((times) => timeOf(times[rider]))) };
  });
  const compare = (a: (typeof totals)[number], b: typeof a): number =>
    b.points - a.points || a.ticks - b.ticks;
  return totals.sort(compare).map((total) => {
    const { rider, points, scores } = total;
    return { rider, place: 1 + totals.filter((other) => compare(other, total) < 0).length, points, scores };
  });
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
