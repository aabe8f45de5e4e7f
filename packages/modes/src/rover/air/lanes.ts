// The autopilot's two lines through a route: the safe one and the bold one.
import { hypot, type RoverContext, routeObjectsNear } from "hangtime/vehicles";
import type { MoonGround } from "./ground.ts";
import type { Line, WayPoint } from "./line.ts";

/** A place on a line that the autopilot follows. */
export interface Lane {
  x: number;
  z: number;
  /** The middle of the way there. */
  point: WayPoint;
  /** Whether a crest is about to throw the rover, so that it must aim for where it will land. */
  isLipNear: boolean;
}

/** The way is cut across at every second point, and tried at this many places to each side, this far apart (m). */
const SIDE = 13;
const APART = 2;
/** From one cut to the next a line moves by up to this many places. */
const SWERVE = 2;
const [PLACES, SWERVES] = [2 * SIDE + 1, 2 * SWERVE + 1];
/** All in metres of detour. */
const COST = { hazard: 200, edge: 60, camber: 25, bump: 2, steering: 1, can: -9, hangingCan: -14, ramp: -1 };
/** The room that it leaves round a hazard, and at the way's edge (m). */
const ROOM = { crater: 3, boulder: 5, edge: 4 };
/** A bold line jumps a crater of this radius or more, through its middle (m). */
const JUMPABLE = 9;
/** A fall in grade of this much from one cut to the next is a lip. */
const LIP = 0.1;

/** The bold line takes every fork, and goes out of its way for ramps and cans. */
export function planLanes(site: RoverContext, ground: MoonGround, isBold: boolean): Lane[] {
  const [path, ...forks] = ground.way.lines;
  const cuts = (isBold ? forks.reduce(splice, path) : path).filter((_, i) => i % 2 === 0);
  const lanes = cheapest(cuts, (point, place) => tollAt(site, ground, point, place, isBold)).map(
    (place, i) => ({
      ...placeOn(cuts[i], place),
      point: cuts[i],
      isLipNear: false,
    }),
  );
  const heights = lanes.map(({ x, z }) => ground.heightAt(x, z));
  const isLip = (i: number): boolean => 2 * heights[i] - heights[i - 1] - heights[i + 1] > 10 * LIP;
  for (const [i, lane] of lanes.entries()) lane.isLipNear = isLip(i) || isLip(i + 1) || isLip(i + 2);
  return lanes;
}

function splice(line: Line, fork: Line): Line {
  const [from, to] = [fork[0].along, fork[fork.length - 1].along];
  return [
    ...line.filter(({ along }) => along < from - 2),
    ...fork,
    ...line.filter(({ along }) => along > to + 2),
  ];
}

function placeOn({ x, z, forwardX, forwardZ }: WayPoint, place: number): Record<"x" | "z", number> {
  const aside = (place - SIDE) * APART;
  return { x: x + aside * forwardZ, z: z - aside * forwardX };
}

function tollAt(
  { route }: RoverContext,
  ground: MoonGround,
  point: WayPoint,
  place: number,
  isBold: boolean,
): number {
  const overEdge = Math.abs(place - SIDE) * APART + ROOM.edge - point.halfWidth;
  if (overEdge > 0) return COST.edge * (1 + overEdge);
  const { x, z } = placeOn(point, place);
  const y = ground.heightAt(x, z);
  const camber = Math.abs(ground.heightAt(x + point.forwardZ, z - point.forwardX) - y);
  let toll = COST.camber * Math.min(camber, 0.3);
  toll += isBold ? COST.ramp * Math.max(y - point.y, 0) : COST.bump * Math.min(Math.abs(y - point.y), 3);
  for (const object of routeObjectsNear(route, x, z, 6)) {
    const [dx, dz, kind, radius] = [
      route.x[object] - x,
      route.z[object] - z,
      route.kind[object],
      route.radius[object],
    ];
    if (kind === "can") {
      const isOver = Math.abs(dx * point.forwardZ - dz * point.forwardX) < 1.5 && hypot(dx, dz) < 5.3;
      if (isBold && isOver) toll += route.y[object] > y + 4 ? COST.hangingCan : COST.can;
    } else if (isBold && kind === "crater" && radius >= JUMPABLE) continue;
    else if (
      hypot(dx, dz) < radius + (kind === "crater" ? ROOM.crater : ROOM.boulder) &&
      !isFlownOver(ground, point, x, z)
    )
      toll += COST.hazard;
  }
  return toll;
}

/** Whether there is a ramp just before a place. */
function isFlownOver(ground: MoonGround, { forwardX, forwardZ }: WayPoint, x: number, z: number): boolean {
  const back = (metres: number): number => ground.heightAt(x - metres * forwardX, z - metres * forwardZ);
  return [16, 20, 24, 28].some(
    (metres) => back(metres) - back(metres + 4) > 0.55 && back(metres) > back(0) + 1,
  );
}

/** The place at each cut, for the least length, toll and steering. A state is a place and the swerve that led to it. */
function cheapest(cuts: Line, tollOf: (point: WayPoint, place: number) => number): number[] {
  let costs = new Float64Array(PLACES * SWERVES).fill(Infinity);
  costs[SIDE * SWERVES + SWERVE] = 0;
  const steps = cuts.slice(1).map((point, i) => {
    const next = costs.map(() => Infinity);
    const cameFrom = new Int32Array(costs.length);
    for (let place = 0; place < PLACES; place++) {
      const [toll, to] = [tollOf(point, place), placeOn(point, place)];
      for (let swerve = 0; swerve < SWERVES; swerve++) {
        const before = place - swerve + SWERVE;
        if (before < 0 || before >= PLACES) continue;
        const from = placeOn(cuts[i], before);
        const length = hypot(to.x - from.x, to.z - from.z);
        for (let last = 0; last < SWERVES; last++) {
          const cost =
            costs[before * SWERVES + last] +
            toll +
            length +
            COST.steering * (swerve - last) * (swerve - last);
          if (cost >= next[place * SWERVES + swerve]) continue;
          next[place * SWERVES + swerve] = cost;
          cameFrom[place * SWERVES + swerve] = before * SWERVES + last;
        }
      }
    }
    costs = next;
    return cameFrom;
  });
  const states = [costs.indexOf(Math.min(...costs))];
  for (const cameFrom of steps.reverse()) states.push(cameFrom[states[states.length - 1]]);
  return states.reverse().map((state) => Math.floor(state / SWERVES));
}

/** The index of the last lane that is not past `along`. */
export function laneAt(lanes: readonly Lane[], along: number): number {
  let [low, high] = [0, lanes.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (lanes[middle].point.along <= along) low = middle;
    else high = middle - 1;
  }
  return low;
}
