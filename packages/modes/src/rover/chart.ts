// A stretch of route as the autopilot sees it: a grid of what each place costs to cross, in metres of driving.
import { forecastArc, hopLift, routeObjectsNear } from "hangtime/vehicles/internal";
import type { RoverRun } from "./run.ts";

/** A cell's size (m). Longer than it is wide, so that moves to the next row come in fine angles. */
export const CELL = { x: 2, z: 4 };
/** The toll of a cell in which the hull would be inside a boulder. */
export const WALL = 1e4;
/** The toll for passing within `BERTH` metres of a hazard. It rises from nothing at that distance. */
const NEAR = 2.5;
const BERTH = 3.5;
/** Any toll from this up marks a cell as no place to land. */
export const HAZARD = 6;
/** A hop starts with this many clear rows ahead, so that one who misses it still has room to turn away. */
const RUN_UP_ROWS = 2;
/** With no hazard this near, a hop is not worth working out. */
const FURTHEST_HAZARD_ROWS = 10;

export interface Chart {
  /** The centre of the first cell. Cells run along x, and then along z. */
  x: number;
  z: number;
  columns: number;
  rows: number;
  toll: Float32Array;
  /** 1 where arriving from the row before takes a can. */
  can: Uint8Array;
  /** How many rows a worthwhile hop from here covers at top speed, or 0. */
  hop: Uint8Array;
}

export function drawChart(run: RoverRun, area: Pick<Chart, "x" | "z" | "columns" | "rows">): Chart {
  const cells = area.columns * area.rows;
  const chart = Object.assign({}, area, {
    toll: new Float32Array(cells),
    can: new Uint8Array(cells),
    hop: new Uint8Array(cells),
  });
  const [wide, deep] = [(area.columns * CELL.x) / 2, (area.rows * CELL.z) / 2];
  for (const object of routeObjectsNear(
    run.site.route,
    area.x + wide,
    area.z + deep,
    Math.max(wide, deep) + 10,
  )) {
    if (object < run.site.route.firstCrater) markCan(run, chart, object);
    else markHazard(run, chart, object);
  }
  for (let cell = 0; cell < cells; cell++) chart.hop[cell] = hopRows(run, chart, cell);
  return chart;
}

/** The nearest cell to a place. */
export function cellAt({ x, z, columns, rows }: Chart, atX: number, atZ: number): number {
  const column = Math.min(Math.max(Math.round((atX - x) / CELL.x), 0), columns - 1);
  return Math.min(Math.max(Math.round((atZ - z) / CELL.z), 0), rows - 1) * columns + column;
}

function markCan({ site: { route }, stores, player }: RoverRun, chart: Chart, can: number): void {
  const row = Math.round((route.z[can] - chart.z) / CELL.z);
  // Well inside the rover's reach, since it cuts corners.
  const reach = Math.max(CELL.x / 2, 0.4 * stores.RoverStats.pickupRadius[player]);
  for (let column = 0; column < chart.columns && row >= 0 && row < chart.rows; column++) {
    if (Math.abs(chart.x + column * CELL.x - route.x[can]) <= reach)
      chart.can[row * chart.columns + column] = 1;
  }
}

function markHazard(
  { site: { route }, stores: { RoverStats }, player }: RoverRun,
  chart: Chart,
  object: number,
): void {
  const isBoulder = object >= route.firstBoulder;
  const radius = route.radius[object] + (isBoulder ? RoverStats.bodyRadius[player] + 0.2 : 0.8);
  // A stall costs the same however wide the crater, so half is charged at each side of its edge.
  const stall = RoverStats.topSpeed[player] * (RoverStats.craterStallSeconds[player] + 1);
  const edge = Math.min(Math.max(HAZARD, stall / 2), WALL / 100);
  const reach = radius + BERTH + CELL.z / 2;
  const first = cellAt(chart, route.x[object] - reach, route.z[object] - reach);
  const last = cellAt(chart, route.x[object] + reach, route.z[object] + reach);
  for (let row = Math.floor(first / chart.columns); row * chart.columns <= last; row++) {
    const dz = Math.abs(chart.z + row * CELL.z - route.z[object]);
    const [nearZ, farZ] = [Math.max(0, dz - CELL.z / 2), dz + CELL.z / 2];
    for (let column = first % chart.columns; column <= last % chart.columns; column++) {
      const dx = Math.abs(chart.x + column * CELL.x - route.x[object]);
      const gap = Math.sqrt(dx * dx + nearZ * nearZ) - radius;
      const cell = row * chart.columns + column;
      if (gap > 0) chart.toll[cell] = Math.max(chart.toll[cell], NEAR * (1 - gap / BERTH));
      else if (isBoulder) chart.toll[cell] = WALL;
      else chart.toll[cell] += (dx + 1) * (dx + 1) + farZ * farZ < radius * radius ? HAZARD : edge;
    }
  }
}

function hopRows({ site, stores: { RoverStats }, player }: RoverRun, chart: Chart, cell: number): number {
  const { toll, columns } = chart;
  let clear = 0;
  while (clear < FURTHEST_HAZARD_ROWS && toll[cell + clear * columns] < HAZARD) clear++;
  if (clear < RUN_UP_ROWS || !(toll[cell + clear * columns] >= HAZARD)) return 0;
  const x = chart.x + (cell % columns) * CELL.x;
  const z = chart.z + Math.floor(cell / columns) * CELL.z;
  const speed = RoverStats.topSpeed[player];
  const y = site.terrain.heightAt(x, z);
  const vy = hopLift(RoverStats.hopSpeed[player], speed * (site.terrain.heightAt(x, z + 1) - y));
  const rows = Math.round((forecastArc(site, player, { x, y, z, vx: 0, vy, vz: speed }).z - z) / CELL.z);
  // A row to spare on each side, since the real hop starts somewhere within the cell.
  for (let row = rows - 1; row <= rows + 1; row++) if (!(toll[cell + row * columns] < HAZARD)) return 0;
  return rows > clear && rows < 256 ? rows : 0;
}
