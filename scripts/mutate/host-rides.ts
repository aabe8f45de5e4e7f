// Random rides in a host's own world: any tune, rate and terrain, among obstacles that move, with edits and pushes.
import { createWorld, removeEntity } from "bitecs";
import { createRandom, randomBetween } from "hangtime/sim";
import * as v from "hangtime/vehicles";

type Between = (min: number, max: number) => number;

const MATERIALS = [{}, { grip: 0.2 }, { drag: 0.8 }, { holeDepth: 3 }];
const SECONDS = 5;

/** Each is in metres. */
const VEHICLES = [
  {
    components: v.createBmxComponents,
    context: v.createBmxContext,
    systems: v.createBmxSystems,
    spawn: v.spawnBmx,
    tunes: [v.BMX_METRES, v.BMX_AIR_METRES, { ...v.BMX_AIR_METRES, minSpeed: 0, bumps: 1 }],
    start: (between: Between) => ({ x: between(-5, 5), speed: between(0, 15) }),
  },
  {
    components: v.createRoverComponents,
    context: v.createRoverContext,
    systems: v.createRoverSystems,
    spawn: v.spawnRover,
    tunes: [{}, v.ROVER_AIR, { ...v.ROVER_AIR, bumps: 1 }],
    start: anywhere,
  },
  {
    components: v.createHoverComponents,
    context: v.createHoverContext,
    systems: v.createHoverSystems,
    spawn: v.spawnHover,
    tunes: [...Object.values(v.HOVER_BIKES), v.HOVER_AIR.racer],
    start: anywhere,
  },
];

function anywhere(between: Between): object {
  return { x: between(-6, 6), z: between(-6, 6), heading: between(0, 3), speed: between(0, 15) };
}

/** Hills, terraces, or either as one array or as chunks. */
function createTerrain(between: Between, kind: number): v.TerrainSource {
  const [height, length, step] = [between(0, 3), between(3, 15), between(0, 1) < 0.3 ? between(0.3, 4) : 0];
  const heightAt = (x: number, z: number): number =>
    height * Math.sin(x / length) * Math.cos(z / 11) + step * Math.floor(Math.abs(x + 0.3 * z) / 14);
  const stripeAt = (x: number): number => (x > 12 ? Math.floor(x / 5) % MATERIALS.length : 0);
  if (kind === 0) return heightAt;
  if (kind === 1) return { heightAt, materialAt: (x) => MATERIALS[stripeAt(x)] };
  const grid = {
    spacing: 2,
    x: -21,
    z: -23,
    scale: 0.5,
    smooth: between(0, 1) < 0.3 ? 4 : 0,
    materials: MATERIALS,
  };
  const cells = (side: number, i: number, j: number, read: (x: number, z: number) => number): number[] =>
    Array.from({ length: side * side }, (_, at) =>
      read(2 * (i * side + (at % side)) - 21, 2 * (j * side + Math.floor(at / side)) - 23),
    );
  if (kind === 2)
    return v.heightField(cells(30, 0, 0, heightAt), {
      ...grid,
      columns: 30,
      paint: cells(30, 0, 0, stripeAt),
    });
  const chunks = v.createChunkedTerrain({ ...grid, columns: 10 });
  for (let at = 0; at < 9; at++) {
    const [i, j] = [at % 3, Math.floor(at / 3)];
    chunks.load(i, j, cells(10, i, j, heightAt), cells(10, i, j, stripeAt));
  }
  chunks.drop(2, 2);
  return chunks;
}

export function rideInHostWorld(
  seed: number,
  notePoses: (components: v.VehicleComponents, vehicles: readonly number[]) => void,
  emit: (event: object) => void,
): void {
  const random = createRandom(seed);
  const between: Between = (min, max) => randomBetween(random, min, max);
  const pick = <T>(list: readonly T[]): T => list[Math.floor(between(0, list.length))];
  const vehicle = VEHICLES[seed % VEHICLES.length];
  const [dt, isEdited, isCrowded, isPushed] = [
    pick([1 / 30, 1 / 60, 1 / 120]),
    ...[0.3, 0.5, 0.3].map((odds) => between(0, 1) < odds),
  ] as [number, ...boolean[]];

  const base = createTerrain(between, pick([0, 1, 2, 3]));
  const edits = isEdited ? v.createEditableTerrain(base, { materials: MATERIALS }) : undefined;
  const world = createWorld();
  const components = { ...vehicle.components(60), Obstacle: v.createObstacle(60) };
  const stats = pick<v.BmxTuning>(vehicle.tunes);
  const obstacles = isCrowded || stats.bumps ? v.createObstacles({ world, components }) : undefined;
  const context = vehicle.context({
    world,
    components,
    terrain: edits ?? base,
    obstacles,
    emit,
  } as never) as never;
  const systems = vehicle.systems(context);
  const fleet = Array.from({ length: pick([1, 1, 3]) }, () =>
    vehicle.spawn(context, { ...vehicle.start(between), stats }),
  );

  const { Transform, Controls } = components;
  const near = (entity: number, by: number): { x: number; z: number } => ({
    x: Transform.x[entity] + between(-by, by),
    z: Transform.z[entity] + between(-by, by) / (seed % 3 === 0 ? 10 : 1),
  });
  const things: number[] = [];
  const now = (timesASecond: number): boolean => between(0, 1) < timesASecond * dt;
  for (let tick = 0; tick < SECONDS / dt; tick++) {
    for (const entity of fleet) {
      for (const axis of [Controls.throttle, Controls.steer, Controls.lean])
        if (now(2)) axis[entity] = pick([1, 1, 0, -1, between(-1, 1)]);
      for (const button of [Controls.hop, Controls.drift, Controls.boost])
        if (now(2)) button[entity] = pick([0, 0, 1]);
      if (isPushed && now(1))
        v.applyImpulse(context, entity, { x: between(-900, 900), y: between(0, 600), z: between(-900, 900) });
      if (isPushed && now(20)) v.applyForce(context, entity, { x: 500, y: between(0, 2000) }, dt);
    }
    if (edits && now(2) && edits.cellsLeft() > 200) {
      const brush = { ...near(fleet[0], 5), radius: between(2, 5) };
      if (between(0, 1) < 0.7) edits.raise(brush, between(-2, 2));
      else edits.paint(brush, pick(MATERIALS));
    }
    if (obstacles && now(8) && things.length < 50) {
      const kind = pick(v.OBSTACLE_KINDS);
      const y = pick([undefined, undefined, Transform.y[fleet[0]] + between(-2, 2)]);
      things.push(
        v.spawnObstacle(obstacles, {
          kind,
          ...near(fleet[0], 12),
          y,
          radius: between(0.3, 2.5),
          speed: pick([0, 20]),
          lift: pick([0, 4]),
        }),
      );
    }
    if (obstacles)
      for (const thing of things.slice(-3)) v.moveObstacle(obstacles, thing, near(thing, 10 * dt));
    if (things.length > 5 && now(2)) removeEntity(world, things.shift() as number);
    for (const system of systems) system(dt);
    notePoses(components, fleet);
  }
}
