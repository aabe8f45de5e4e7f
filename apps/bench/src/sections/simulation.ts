import { LIMITS } from "hangtime/modes";
import { hangtime, scratchFile } from "../command.ts";
import { scenarioOf, type Vehicle } from "../courses.ts";
import type { Engine } from "../jobs.ts";
import { isolated } from "../measure.ts";
import { duration, figure, ratio, startTable } from "../table.ts";

const CROWD = 1000;
const MANY_OBJECTS = 50_000;
/** How many times faster than Rapier we mean to be, alone and in a crowd. */
const TARGETS = { bmx: [80, 100], hover: [16, 6], rover: [16, 25] };
/** An engine whose vehicles got less far than this share of ours, or further than its inverse, was set up wrongly. */
const LIKE_DISTANCE = 0.75;

/** Rapier's tick for one vehicle, once it has been measured. */
const rapierAlone = new Map<Vehicle, number>();

export function ticks(vehicles: Vehicle[]): void {
  const row = startTable(
    "A tick, for each vehicle",
    "Work",
    "Hangtime",
    "Rapier",
    "planck",
    "Bare loop",
    "× bare loop",
    "Rapier ÷ ours",
    "Target",
  );
  for (const vehicle of vehicles) {
    for (const [i, count] of [1, CROWD].entries()) {
      const ours = isolated("ride", "ours", vehicle, count);
      function beside(engine: Engine): number {
        const { seconds, distance } = isolated("ride", engine, vehicle, count);
        if (!(distance > LIKE_DISTANCE * ours.distance && LIKE_DISTANCE * distance < ours.distance))
          throw new Error(`${engine}'s ${vehicle} went ${distance}, and ours went ${ours.distance}.`);
        return seconds;
      }
      const [bare, rapier] = [beside("bare"), beside("rapier")];
      if (count === 1) rapierAlone.set(vehicle, rapier);
      row(
        `${vehicle}, ${figure(count)}`,
        duration(ours.seconds),
        duration(rapier),
        vehicle === "bmx" ? duration(beside("planck")) : "",
        duration(bare),
        figure(ours.seconds / bare),
        ...ratio(rapier / ours.seconds, TARGETS[vehicle][i]),
      );
    }
  }
}

export function longRuns(vehicles: Vehicle[]): void {
  const title = `\`hangtime run --quiet\`: ${figure(LIMITS.ticks)} ticks over ${figure(MANY_OBJECTS)} objects`;
  const row = startTable(
    title,
    "Mode",
    "In all",
    "Of which before tick 1",
    "A tick",
    "Rapier ÷ ours",
    "Target",
  );
  for (const vehicle of vehicles) {
    const [whole, none] = [LIMITS.ticks, 0].map((length) => {
      const path = scratchFile("long.json", JSON.stringify(scenarioOf(vehicle, MANY_OBJECTS, length)));
      const { seconds, last } = hangtime(["run", path, "--quiet"]);
      if (last.tick !== length) throw new Error(`The ${vehicle} run ended early, at tick ${last.tick}.`);
      return seconds;
    });
    const tick = whole / LIMITS.ticks;
    const rapier = rapierAlone.get(vehicle) ?? isolated("ride", "rapier", vehicle, 1).seconds;
    row(
      vehicle,
      duration(whole),
      duration(none),
      duration(tick),
      ...ratio(rapier / tick, TARGETS[vehicle][0]),
    );
  }
}

export function steadiness(vehicles: Vehicle[]): void {
  const columns = ["500 objects", "50,000 objects", "and nine hours in", "Garbage", "with every mode loaded"];
  const row = startTable("One vehicle's tick as the job grows", "Mode", ...columns);
  const together = isolated("garbage", Object.keys(TARGETS));
  for (const vehicle of vehicles) {
    const costs = [
      [500, 0],
      [MANY_OBJECTS, 0],
      [MANY_OBJECTS, 0.9 * LIMITS.ticks],
    ].map(([objects, after]) => duration(isolated("tickCost", vehicle, objects, after)));
    const bytes = [isolated("garbage", [vehicle]), together].map((each) => `${each[vehicle].toFixed(1)} B`);
    row(vehicle, ...costs, ...bytes);
  }
}
