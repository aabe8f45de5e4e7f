import * as ecs from "bitecs";
import { createRandom, createSimulation, nextRandom, step } from "../index.ts";

/** A careless host's world: every kind of store, results that follow query order, and spawns that write little. */
export function createZoo(seed, versioned = false, dt = 1 / 60) {
  const index = ecs.createEntityIndex(versioned ? ecs.withVersioning(8) : undefined);
  const world = ecs.createWorld(index);
  const Body = { x: new Float64Array(64).fill(3), heat: new Float32Array(64), age: [] };
  const [Label, Asleep] = [[], {}];
  const Likes = ecs.createRelation(ecs.withStore(() => ({ much: [] })));
  const random = createRandom(seed);
  function spawn() {
    const entity = ecs.addEntity(world, Body, Label);
    Label[entity] = { name: `no. ${entity}`, tags: [true] };
    return entity;
  }
  for (let i = 0; i < 4; i++) spawn();
  const components = { Body, Label, Asleep, Likes };
  const simulation = createSimulation({ world, components, blocks: [random], dt });
  const chance = (share) => nextRandom(random) < share;
  const bodies = (...terms) => [...ecs.query(world, [Body, ...terms])];

  function live() {
    for (const [place, entity] of bodies().entries()) {
      // With versions, bitecs may lose an entity until the system ends.
      if (!ecs.entityExists(world, entity)) continue;
      Body.x[ecs.getId(index, entity)] += place;
      Body.age[entity] = (Body.age[entity] ?? 0) + 1;
      if (chance(0.1)) (chance(0.5) ? ecs.addComponent : ecs.removeComponent)(world, entity, Asleep);
      if (!chance(0.04)) continue;
      ecs.removeEntity(world, entity);
      simulation.emit({ type: "died", entity });
    }
  }
  function breed() {
    if (index.aliveCount < 8 && chance(0.3)) simulation.emit({ type: "born", entity: spawn() });
  }
  function dream() {
    // This query is first made late, perhaps on a tick that is then undone.
    if (!chance(0.2)) return;
    const [first, second] = bodies(Asleep);
    if (second === undefined) return;
    Body.heat[ecs.getId(index, first)] += 0.1;
    if (versioned) return;
    // Pairs both ways share their wildcard marks, which bitecs then mislays.
    ecs.addComponent(world, second, Likes(first));
    ecs.addComponent(world, first, Likes(second));
    if (chance(0.4)) ecs.removeComponent(world, second, Likes(first));
    for (const liked of ecs.query(world, [ecs.Wildcard(Likes)])) Body.x[liked]++;
    Likes(first).much[second] = first;
    Likes(second).much[first] = ecs.getRelationTargets(world, first, Likes)[0];
  }
  simulation.systems.push(live, breed, dream);

  function advance(inputs) {
    for (const [seat, input] of inputs.entries()) random[1] += input * (seat + 1);
    step(simulation);
  }
  return { simulation, world, random, advance, ...components };
}
