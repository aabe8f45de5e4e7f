// The best way on from every cell of a chart, for each number of hops in the tank. It is worked out from the far
// end back, so a detour for a can is taken exactly when the hop that it buys saves more than it costs.
import { clamp } from "hangtime/vehicles";
import { CELL, type Chart, tollFor, WALL } from "./chart.ts";

/** A state is a cell and a level: `level · cells + cell`. */
export interface Plan {
  chart: Chart;
  levels: number;
  /** The cost of the rest of the way (m). */
  cost: Float32Array;
  /** The state to go to. One in the last row leads to itself. */
  next: Int32Array;
}

export interface Prices {
  /** One more than the most hops that are planned for. */
  levels: number;
  /** What a hop in the tank is worth past the end of the chart (m). */
  hopWorth: number;
  /** Whether cans are worth a detour. */
  cans: boolean;
}

/** The most columns crossed in one row, and the length of each such move, with a little added for turning. */
const MOVES = [0, 1, 2, 3, 4].map((across) =>
  Math.sqrt(across * across * 1.3 * CELL.x * CELL.x + CELL.z * CELL.z),
);
/** Straight across the route is slower than its length, since it takes two tight turns. */
const SIDESTEP = 1.4 * CELL.x;
/** A move across costs this much more for each row that it is put off, so that a plan lines up early (m). */
const DELAY = 3e-4;

/** For a rover in `cell`. Hops beyond those that are planned for count for nothing. */
export function stateAt({ chart, levels }: Plan, hops: number, cell: number): number {
  return clamp(hops, 0, levels - 1) * chart.toll.length + cell;
}

export function solveChart(chart: Chart, prices: Prices): Plan {
  const { columns, rows } = chart;
  const cells = columns * rows;
  const states = prices.levels * cells;
  const plan = { chart, levels: prices.levels, cost: new Float32Array(states), next: new Int32Array(states) };
  for (let level = 0; level < prices.levels; level++) {
    for (let state = (level + 1) * cells - columns; state < (level + 1) * cells; state++) {
      plan.cost[state] = -level * prices.hopWorth;
      plan.next[state] = state;
    }
  }
  for (let row = rows - 2; row >= 0; row--) {
    for (let level = 0; level < prices.levels; level++) {
      const refill = prices.cans && level + 1 < prices.levels ? cells : 0;
      goForward(plan, level * cells, row * columns, refill);
      goAcross(plan, level * cells, row * columns, -Infinity);
    }
  }
  // Only a dead end may be left backward. Otherwise a plan would cross one can again and again.
  for (let level = 0; level < prices.levels; level++) {
    for (let first = columns; first < cells - columns; first += columns) {
      for (let cell = first; cell < first + columns; cell++) {
        const state = level * cells + cell;
        if (plan.cost[state] > WALL / 4)
          offer(plan, state, state - columns, CELL.z + tollFor(chart, cell, cell - columns));
      }
      goAcross(plan, level * cells, first, WALL / 4);
    }
  }
  return plan;
}

/** `base` is the level's first state, `first` is the row's first cell, and a can adds `refill` to a state. */
function goForward(plan: Plan, base: number, first: number, refill: number): void {
  const { chart, cost } = plan;
  const { columns, toll, can, hop } = chart;
  const delay = (DELAY * first) / columns;
  for (let cell = first; cell < first + columns; cell++) {
    const state = base + cell;
    const ahead = cell + columns;
    cost[state] = Infinity;
    offer(plan, state, base + ahead + (can[ahead] > 0 ? refill : 0), CELL.z + tollFor(chart, cell, ahead));
    for (let way = -1; way <= 1; way += 2) {
      for (let across = 1; across < MOVES.length; across++) {
        const beside = cell + way * across;
        if (beside < first || beside >= first + columns) break;
        const to = beside + columns;
        const next = base + to + (can[to] > 0 ? refill : 0);
        const length = MOVES[across] + across * delay;
        if (cost[next] + length < cost[state])
          offer(plan, state, next, length + tollsAcross(chart, cell, way * across));
        // In the open, where one move across does not pay, a sharper one will not.
        else if (toll[cell] === 0) break;
      }
    }
    // A shade under its length, so that of equal hops the earliest is tried first.
    if (base > 0 && hop[cell] > 0)
      offer(plan, state, state - toll.length + hop[cell] * columns, hop[cell] * CELL.z - 0.01);
  }
}

/** For a move to the next row. One that skips a column pays for the better of the two cells at its middle, too. */
function tollsAcross(chart: Chart, cell: number, across: number): number {
  const toll = tollFor(chart, cell, cell + chart.columns + across);
  if (Math.abs(across) < 2) return toll;
  const midway = cell + Math.trunc(across / 2);
  return toll + Math.min(tollFor(chart, cell, midway), tollFor(chart, cell, midway + chart.columns));
}

/** Offers moves along a row to the states that cost more than `above`. */
function goAcross(plan: Plan, base: number, first: number, above: number): void {
  const { chart } = plan;
  const { columns } = chart;
  for (let cell = first + 1; cell < first + columns; cell++) {
    if (plan.cost[base + cell] > above)
      offer(plan, base + cell, base + cell - 1, SIDESTEP + tollFor(chart, cell, cell - 1));
  }
  for (let cell = first + columns - 2; cell >= first; cell--) {
    if (plan.cost[base + cell] > above)
      offer(plan, base + cell, base + cell + 1, SIDESTEP + tollFor(chart, cell, cell + 1));
  }
}

function offer({ cost, next }: Plan, from: number, to: number, price: number): void {
  if (cost[to] + price >= cost[from]) return;
  cost[from] = cost[to] + price;
  next[from] = to;
}
