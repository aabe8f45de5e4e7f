// Which of a contest's kept runs holds each record. No record is stored apart from its run, so merging saves loses none.
import { beats, type Marks, MEASURES, type Measure, mainMeasure } from "./marks.ts";
import type { SavedRun } from "./saved-run.ts";

export type Filed = [key: string, run: SavedRun];

/** A released save knows only its time, until it has been simulated. */
export function marksIn({ marks = {}, replay }: SavedRun): Marks {
  return mainMeasure(marks) === "time" ? { ...marks, time: replay.result.ticks } : marks;
}

/** In the order of `MEASURES`. A tie goes to the faster or further run, and then to the earlier. */
export function holdersAmong(runs: readonly Filed[]): Map<Measure, Filed> {
  const ranked = runs
    .filter(([, run]) => !run.cause)
    .map((filed) => ({ filed, marks: marksIn(filed[1]) }))
    .sort((a, b) => compare(a.marks, b.marks) || a.filed[1].at - b.filed[1].at);
  const holders = new Map<Measure, Filed>();
  for (const measure of MEASURES) {
    let best: Marks = {};
    for (const { filed, marks } of ranked) {
      if (!beats(measure, marks, best)) continue;
      best = marks;
      holders.set(measure, filed);
    }
  }
  return holders;
}

/** The holder of the best time or, on an endless course, of the best distance. */
export function mainHolder(runs: readonly Filed[]): Filed | undefined {
  const holders = holdersAmong(runs);
  return holders.get("time") ?? holders.get("distance");
}

export function recordsHeld(holders: Map<Measure, Filed>, key: string): Measure[] {
  return [...holders].filter(([, [holder]]) => holder === key).map(([measure]) => measure);
}

function compare(a: Marks, b: Marks): number {
  const measure = mainMeasure(a);
  return Number(beats(measure, b, a)) - Number(beats(measure, a, b));
}
