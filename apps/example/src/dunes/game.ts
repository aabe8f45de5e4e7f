// The rules: gather every beacon against the clock. A boulder costs two seconds.
import { addBike } from "./glue.ts";
import { createLevel } from "./level.ts";

export type Game = ReturnType<typeof createGame>;

export function createGame(level = createLevel()) {
  const beacons = new Set(level.things.filter(({ kind }) => kind === "can"));
  const tally = { seconds: 0, hits: 0 };
  const { entities, clock, pose, ride } = addBike(level, (event) => {
    if (event.type === "can") beacons.delete(level.things[entities.indexOf(event.other ?? -1)]);
    if (event.type === "bump" && event.what === "boulder" && beacons.size > 0) {
      tally.hits++;
      tally.seconds += 2;
    }
  });

  function update(seconds: number, controls: { throttle: number; steer: number; drift: number }) {
    if (beacons.size > 0) tally.seconds += seconds;
    ride(seconds, controls);
  }

  return { level, beacons, tally, clock, pose, update };
}
