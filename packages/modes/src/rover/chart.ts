// A stretch of route as the autopilot sees it: a grid of what each place costs to cross, in metres of driving.
import { routeObjectsNear } from "hangtime/vehicles";
import { forecastArc, hopLift } from "hangtime/vehicles/internal";
import type { RoverRun } from "./run.ts";

/** A cell's size (m). Longer than it is wide, so that moves to the next row come in fine angles. */
export const CELL = { x: 1, z: 2 };
/** The toll of a cell in which the hull would be inside a boulder. */
export const WALL = 1e4;
/** The toll for passing within `BERTH` metres of a hazard. It rises from nothing at that distance. */
const NEAR = 1.2;
const BERTH = 4;
/** Any toll from this up marks a cell as no place to land. */
export const HAZARD = 1.5;
/** Nearer to a hazard than this counts as in it (m). */
const ROOM = 0.5;
/** A little is charged within this many metres of a rim, so that a plan does not run along it for nothing. */
const RIM = { room: 2, toll: 0.05 };
/** A hop starts with this many clear rows ahead, so that one who misses it still has room to turn away. */
const RUN_UP_ROWS = 4;
/** It lands with this many rows to spare each way, since a real hop starts somewhere within its cell. */
const SPARE_ROWS = 2;
/** With no hazard this near, a hop is not worth working out. */
const FURTHEST_HAZARD_ROWS = 20;

export interface Chart {
  /** The centre of the first cell. Cells run along x, and then along z. */
  x: number;
  z: number;
  columns: number;
  rows: number;
  toll: Float32Array;
  /** 0 outside craters. Inside, it differs from one crater, or overlap of craters, to the next. */
  pit: Int32Array;
  /** What falling into a crater costs. */
  stall: number;
  /** Where arriving from the row before takes a can, 1 more than its id. Elsewhere 0. */
  can: Int32Array;
  /** How many rows a worthwhile hop from here covers at top speed, or 0. */
  hop: Uint8Array;
}

export function drawChart(
  run: RoverRun,
  rover: number,
  area: Pick<Chart, "x" | "z" | "columns" | "rows">,
): Chart {
  const cells = area.columns * area.rows;
  const { topSpeed, craterStallSeconds } = run.stores.RoverStats;
  const chart = Object.assign({}, area, {
    toll: new Float32Array(cells),
    pit: new Int32Array(cells),
    stall: Math.min(topSpeed[rover] * (craterStallSeconds[rover] + 1), WALL / 50),
    can: new Int32Array(cells),
    hop: new Uint8Array(cells),
  });
  markRims(run, rover, chart);
  const [wide, deep] = [(area.columns * CELL.x) / 2, (area.rows * CELL.z) / 2];
  for (const object of routeObjectsNear(
    run.site.route,
    area.x + wide,
    area.z + deep,
    Math.max(wide, deep) + 10,
  )) {
    if (run.site.route.kind[object] === "can") markCan(run, rover, chart, object);
    else markHazard(run, rover, chart, object);
  }
  markHops(run, rover, chart);
  return chart;
}

/** The nearest cell to a place. */
export function cellAt({ x, z, columns, rows }: Chart, atX: number, atZ: number): number {
  const column = Math.min(Math.max(Math.round((atX - x) / CELL.x), 0), columns - 1);
  return Math.min(Math.max(Math.round((atZ - z) / CELL.z), 0), rows - 1) * columns + column;
}

export function cellX({ x, columns }: Chart, cell: number): number {
  return x + (cell % columns) * CELL.x;
}

export function cellZ({ z, columns }: Chart, cell: number): number {
  return z + Math.floor(cell / columns) * CELL.z;
}

/** What it costs to come into one cell from another, beyond the distance. */
export function tollFor({ toll, pit, stall }: Chart, from: number, to: number): number {
  return pit[to] === 0 || pit[to] === pit[from] ? toll[to] : toll[to] + stall;
}

/** Whether a hazard lies straight ahead of a cell, too near for a planned hop. */
export function isHazardNext({ toll, columns }: Chart, cell: number): boolean {
  for (let row = 0; row < RUN_UP_ROWS; row++) if (toll[cell + row * columns] >= HAZARD) return true;
  return false;
}

function markRims({ site: { route }, stores }: RoverRun, rover: number, chart: Chart): void {
  const side = route.halfWidth - stores.RoverStats.bodyRadius[rover];
  for (let column = 0; column < chart.columns; column++) {
    if (side - Math.abs(chart.x + column * CELL.x) >= RIM.room) continue;
    for (let cell = column; cell < chart.toll.length; cell += chart.columns) chart.toll[cell] = RIM.toll;
  }
}

function markCan({ site: { route }, stores }: RoverRun, rover: number, chart: Chart, can: number): void {
  const row = Math.round((route.z[can] - chart.z) / CELL.z);
  // Well inside the rover's reach, since it cuts corners.
  const reach = Math.max(CELL.x / 2, 0.4 * stores.RoverStats.pickupRadius[rover]);
  for (let column = 0; column < chart.columns && row >= 0 && row < chart.rows; column++) {
    if (Math.abs(chart.x + column * CELL.x - route.x[can]) <= reach)
      chart.can[row * chart.columns + column] = can + 1;
  }
}

function markHazard(
  { site: { route }, stores: { RoverStats } }: RoverRun,
  rover: number,
  chart: Chart,
  object: number,
): void {
  const isBoulder = route.kind[object] === "boulder";
  const radius = route.radius[object] + (isBoulder ? RoverStats.bodyRadius[rover] : 0) + ROOM;
  const reach = radius + BERTH;
  const first = cellAt(chart, route.x[object] - reach, route.z[object] - reach);
  const last = cellAt(chart, route.x[object] + reach, route.z[object] + reach);
  for (let row = Math.floor(first / chart.columns); row * chart.columns <= last; row++) {
    const dz = chart.z + row * CELL.z - route.z[object];
    for (let column = first % chart.columns; column <= last % chart.columns; column++) {
      const dx = chart.x + column * CELL.x - route.x[object];
      const gap = Math.sqrt(dx * dx + dz * dz) - radius;
      const cell = row * chart.columns + column;
      const nearness = Math.max(0, 1 - gap / BERTH);
      const toll = gap > 0 ? NEAR * nearness * nearness : isBoulder ? WALL : HAZARD;
      chart.toll[cell] = Math.max(chart.toll[cell], toll);
      if (gap <= 0 && !isBoulder) chart.pit[cell] += object + 1;
    }
  }
}

function markHops(run: RoverRun, rover: number, chart: Chart): void {
  const { toll, columns } = chart;
  for (let last = toll.length - columns; last < toll.length; last++) {
    let clear = FURTHEST_HAZARD_ROWS;
    for (let cell = last; cell >= 0; cell -= columns) {
      clear = toll[cell] >= HAZARD ? 0 : clear + 1;
      if (clear >= RUN_UP_ROWS && clear < FURTHEST_HAZARD_ROWS)
        chart.hop[cell] = hopRows(run, rover, chart, cell, clear);
    }
  }
}

/** For a cell with a hazard `clear` rows ahead of it. */
function hopRows(
  { site, stores: { RoverStats } }: RoverRun,
  rover: number,
  chart: Chart,
  cell: number,
  clear: number,
): number {
  const { toll, columns } = chart;
  const x = cellX(chart, cell);
  const z = cellZ(chart, cell);
  const speed = RoverStats.topSpeed[rover];
  const y = site.terrain.heightAt(x, z);
  const vy = hopLift(RoverStats.hopSpeed[rover], speed * (site.terrain.heightAt(x, z + 1) - y));
  const rows = Math.round((forecastArc(site, rover, { x, y, z, vx: 0, vy, vz: speed }).z - z) / CELL.z);
  for (let row = rows - SPARE_ROWS; row <= rows + SPARE_ROWS; row++)
    if (!(toll[cell + row * columns] < HAZARD)) return 0;
  return rows > clear && rows < 256 ? rows : 0;
}
