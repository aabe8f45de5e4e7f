// All that one player's copy of Moon Duel says to Hangtime.
import * as sim from "hangtime/sim";
import * as vehicles from "hangtime/vehicles";
import { type Arena, CAPACITY, type Link, MATCH, ROUTE, STARTS, score } from "./arena.ts";

export function joinMatch(arena: Arena, link: Link) {
  const { world, Body, scores } = arena;
  const simulation = sim.createSimulation<vehicles.RoverEvent>({ world, blocks: [scores], dt: 1 / 60 });
  const frame = vehicles.createFrame({ Transform: Body, handed: "right" });
  const shared = { world, frame, components: vehicles.createRoverComponents(CAPACITY) };
  const obstacles = vehicles.createObstacles(shared);
  const context = vehicles.createRoverContext({ ...shared, obstacles, route: ROUTE, emit: simulation.emit });
  simulation.systems.push(...vehicles.createRoverSystems(context));
  const rovers = STARTS.map((start) => vehicles.spawnRover(context, start));
  const can = vehicles.spawnObstacle(obstacles, { kind: "can" });
  function advance(inputs: readonly object[]) {
    sim.writeInputs(shared.components.Controls, rovers, inputs);
    sim.step(simulation);
    for (const { type, entity } of simulation.events)
      if (type === "can") vehicles.initObstacle(obstacles, can, score(arena, rovers.indexOf(entity)));
  }
  const session = sim.createSession({ ...MATCH, ...link, simulation, advance });
  const pose = (rover: number) => vehicles.readPose(context, rover, session.blend);
  return { simulation, session, rovers, can, pose };
}
