import { createSimulation, findDesync, step } from "hangtime/sim";
import * as vehicles from "hangtime/vehicles";
import { expect, test } from "vitest";

const lib = { ...vehicles };
const MUD = { drag: 1 };

/** All three vehicles on one terrain, which a system digs, raises and paints just ahead of each in turn. */
function createQuarry(hideEdits) {
  const simulation = createSimulation({ dt: 1 / 60 });
  const editable = lib.createEditableTerrain((x) => lib.sin(x / 30), { cells: 600, materials: [MUD] });
  const terrain = hideEdits ? { ...editable, blocks: [] } : editable;
  const shared = lib.createVehicleComponents(4);
  const fleet = ["Bmx", "Rover", "Hover"].map((kind) => {
    const components = lib[`create${kind}Components`](4, shared);
    const context = lib[`create${kind}Context`]({ world: simulation.world, components, terrain });
    simulation.systems.push(...lib[`create${kind}Systems`](context));
    const start = kind === "Bmx" ? { stats: lib.BMX_METRES } : { heading: Math.PI / 2 };
    return lib[`spawn${kind}`](context, { ...start, speed: 10 });
  });
  simulation.systems.push(() => {
    if (simulation.tick % 7 !== 0) return;
    const brush = { x: shared.Transform.x[fleet[simulation.tick % 3]] + 1, radius: 3 };
    editable.raise(brush, simulation.tick % 2 === 0 ? -1 : 1);
    editable.paint(brush, MUD);
  });
  return simulation;
}

test("edits to a terrain roll back, because its contexts publish them", () => {
  const desync = (hideEdits) =>
    findDesync({ create: () => createQuarry(hideEdits), advance: step, ticks: 90 });
  expect(desync(false)).toBeUndefined();
  expect(desync(true)).toBeDefined();
});
