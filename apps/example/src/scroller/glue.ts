// All that Lantern Run says to Hangtime.
import { createClock, ticksDue } from "hangtime/sim";
import * as vehicles from "hangtime/vehicles";
import { CAPACITY, hills, type Scene } from "./scene.ts";

export function addBike({ world, Body }: Scene, emit: (event: vehicles.BmxEvent) => void) {
  const frame = vehicles.createFrame({ Transform: Body, yDown: true });
  const shared = { world, frame, components: vehicles.createBmxComponents(CAPACITY) };
  const obstacles = vehicles.createObstacles(shared);
  const terrain = { heightAt: hills, spacing: 20 };
  const context = vehicles.createBmxContext({ ...shared, obstacles, terrain, emit });
  const systems = vehicles.createBmxSystems(context);
  const bike = vehicles.spawnBmx(context, { stats: vehicles.BMX_AIR });
  const clock = createClock({ dt: 1 / 60 });

  function ride(seconds: number, controls: vehicles.HeldControls) {
    vehicles.setControls(context, bike, controls);
    for (let due = ticksDue(clock, seconds); due > 0; due--) for (const system of systems) system(1 / 60);
  }
  const addPickup = (x: number, y: number) => vehicles.spawnObstacle(obstacles, { kind: "can", x, y });
  return { bike, ride, addPickup, pose: () => vehicles.readPose(context, bike, clock.blend) };
}
