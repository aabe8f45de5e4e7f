// All that Dune Beacons says to Hangtime.
import { createWorld } from "bitecs";
import { createClock, ticksDue } from "hangtime/sim";
import * as vehicles from "hangtime/vehicles";
import { GRID, type Level, rollBoulders, TICK } from "./level.ts";

export function addBike(level: Level, emit: (event: vehicles.HoverEvent) => void) {
  const frame = vehicles.createFrame({ handed: "right" });
  const shared = { world: createWorld(), frame, components: vehicles.createHoverComponents(32) };
  const obstacles = vehicles.createObstacles(shared);
  const terrain = vehicles.heightField(level.heights, GRID);
  const context = vehicles.createHoverContext({ ...shared, obstacles, terrain, emit });
  const systems = vehicles.createHoverSystems(context);
  const bike = vehicles.spawnHover(context, { heading: Math.PI });
  const entities = level.things.map((thing) => vehicles.spawnObstacle(obstacles, thing));
  const clock = createClock({ dt: TICK });

  function ride(seconds: number, controls: vehicles.HeldControls) {
    vehicles.setControls(context, bike, controls);
    for (let due = ticksDue(clock, seconds); due > 0; due--) {
      for (const [n, place] of rollBoulders(level)) vehicles.moveObstacle(obstacles, entities[n], place);
      for (const system of systems) system(TICK);
    }
  }
  return { entities, clock, ride, pose: () => vehicles.readPose(context, bike, clock.blend) };
}
