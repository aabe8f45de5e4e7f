// The things that an air course is made of. Each begins at the foot of a landing and ends at the foot of its own.
import { BMX_AIR, BMX_STATS, lerp, WALL_WIDTH } from "hangtime/vehicles";
import { rounded } from "../../generation/compose.ts";
import {
  arcFrom,
  endOf,
  type Jump,
  type Landing,
  land,
  lay,
  pointOn,
  ride,
  type Surface,
  speedAfter,
  type Track,
  takeOff,
  type Wind,
} from "./track.ts";

/** One feature of a course. Its `size` runs from 0 to 1. */
export interface Beat {
  shape: keyof typeof SHAPES;
  size: number;
  wind?: keyof typeof WINDS;
  /** Hung where a popped flight passes. */
  rings?: number;
  surface?: Surface;
  checkpoint?: boolean;
  /** A gentle slope before it, for time to think or to recover from a landing that was overshot (units). */
  runway?: number;
}

const WINDS = { updraft: [0, 190], tailwind: [170, 0], headwind: [-130, 60] } satisfies Record<string, Wind>;

/** How far below the slow rider's flight a far side or a wall's top is (units). */
const CLEARANCE = 45;
const RING_RADIUS = 46;
const RUNWAY_GRADE = 0.06;
/** The speed at which a ramp can be relied on, and a flat is added until the slow rider has it (units/s). */
const WORKING_SPEED = 480;

/** Lays the take-off and what is flown over, and returns the flight and the grade of its landing. */
type Shape = (track: Track, size: number, wind?: Wind) => { jump: Jump; grade: number };

/** Carries the ground to just below where the slow rider is after `seconds`. */
function reachTo(track: Track, { slow }: Jump, seconds: number, round: number): void {
  const [x, y] = endOf(track);
  const [toX, toY] = pointOn(slow, seconds);
  lay(track, toX - x, toY - CLEARANCE - y, round);
}

function openGap(track: Track, jump: Jump, seconds: number): void {
  reachTo(track, jump, seconds, 4);
  track.gaps.push([rounded(jump.slow.x), endOf(track)[0] + 4]);
}

const SHAPES = {
  /** Low and quick. */
  hop: (track, size, wind) => ({
    jump: takeOff(track, 240, lerp(40, 66, size), wind),
    grade: lerp(0.1, 0.15, size),
  }),

  /** Straight from the lip onto the landing. */
  kicker: (track, size, wind) => ({
    jump: takeOff(track, 270, lerp(90, 140, size), wind),
    grade: lerp(0.15, 0.24, size),
  }),

  table(track, size, wind) {
    const jump = takeOff(track, 280, lerp(115, 155, size), wind);
    lay(track, lerp(170, 230, size), 0, 50);
    return { jump, grade: lerp(0.2, 0.3, size) };
  },

  gap(track, size, wind) {
    const jump = takeOff(track, 270, lerp(110, 150, size), wind);
    openGap(track, jump, lerp(0.55, 0.85, size));
    return { jump, grade: lerp(0.1, 0.16, size) };
  },

  /** The ground falls away to a wall's foot, and its top is just under the slow rider's flight. */
  wall(track, size, wind) {
    const jump = takeOff(track, 280, lerp(130, 165, size), wind);
    const [x, y] = endOf(track);
    const [wallX, top] = pointOn(jump.slow, (1.2 * jump.slow.vy) / jump.slow.gravity);
    const depth = lerp(80, 110, size);
    lay(track, 90, -depth, 30);
    lay(track, wallX - x - 90 + 3 * WALL_WIDTH, 0, 20);
    track.walls.push([rounded(wallX), rounded(top - 0.6 * CLEARANCE - y + depth)]);
    return { jump, grade: 0.1 };
  },

  /** Up to a shelf that stays up, which turns speed back into height. */
  stepUp: (track, size, wind) => ({
    jump: takeOff(track, lerp(280, 320, size), lerp(140, 190, size), wind),
    grade: 0.03,
  }),

  drop(track, size, wind) {
    const jump = takeOff(track, 280, 20, wind);
    lay(track, 70, -lerp(90, 190, size), 30);
    return { jump, grade: 0.06 };
  },

  /** Down into a hollow, and high out of its far side. */
  bowl(track, size, wind) {
    ride(track, 300, -lerp(70, 100, size));
    return { jump: takeOff(track, 320, lerp(200, 250, size), wind), grade: lerp(0.16, 0.24, size) };
  },

  /** A pad gives anyone the speed to get round, and a pump gives more. */
  loop(track, size, wind) {
    const radius = rounded(lerp(95, 125, size));
    ride(track, 140, 0);
    const needed = 6.6 * BMX_STATS.gravity.default * radius - track.slow * track.slow;
    ride(track, rounded(Math.max(70, 20 + needed / (2 * BMX_STATS.padPush.default - 300))), 0, "pads");
    track.loops.push([endOf(track)[0] + 70, radius]);
    ride(track, 260, 0);
    track.slow = speedAfter(track.slow, 2 * Math.PI * radius, 0);
    track.fast = speedAfter(track.fast, Math.PI * radius, 0);
    return SHAPES.kicker(track, 0.5, wind);
  },

  /** A pop reaches the deck, with its pad and its own lip. Anyone else takes the low line, through mud. */
  fork(track, size) {
    const { slow, popped, fast } = takeOff(track, 280, 170);
    const [x, y] = endOf(track);
    const apexOf = (arc: typeof slow): number => pointOn(arc, arc.vy / arc.gravity)[1];
    const top = rounded(lerp(apexOf(slow), apexOf(popped), lerp(0.55, 0.7, size)));
    const length = rounded(Math.max(800, pointOn(fast, (2 * fast.vy) / fast.gravity)[0] - x + 160));
    const [padAt, lip] = [x + length - 60, [x + length + 260, top - 5]];
    track.decks.push({
      points: [[x + 110, top], [x + length + 40, top - 70, 110], lip],
      pads: [[padAt - 150, padAt]],
    });
    land(track, { slow, fast: slow }, { grade: 0.2, surface: "mud" });
    const [lowX, lowY] = endOf(track);
    ride(track, Math.max(200, lip[0] - lowX - 240), 0);
    const low = takeOff(track, 240, Math.min(70, y - lowY));
    const high = arcFrom(lip[0], lip[1], 65 / 220, 800, 0.5 * BMX_AIR.pop);
    return {
      jump: { slow: low.slow, popped: arcFrom(lip[0], lip[1], 65 / 220, 700, BMX_AIR.pop), fast: high },
      grade: 0.1,
    };
  },

  /** A dive to the biggest ramp and the widest gap, with air for a double. */
  leap(track, size, wind) {
    ride(track, lerp(450, 650, size), -lerp(150, 240, size));
    const jump = takeOff(track, 290, lerp(170, 200, size), wind);
    openGap(track, jump, lerp(1.1, 1.4, size));
    return { jump, grade: lerp(0.3, 0.42, size) };
  },
} satisfies Record<string, Shape> as Record<
  "hop" | "kicker" | "table" | "gap" | "wall" | "stepUp" | "drop" | "bowl" | "loop" | "fork" | "leap",
  Shape
>;

/** Returns the x of the middle of the flight, where a landmark may stand. */
export function layBeat(track: Track, { shape, size, wind, rings = 0, runway, ...landing }: Beat): number {
  if (runway) ride(track, runway, -RUNWAY_GRADE * runway);
  while (track.slow < WORKING_SPEED) ride(track, 120, -12);
  const blowing = shape === "fork" ? undefined : wind && WINDS[wind];
  const { jump, grade } = SHAPES[shape](track, size, blowing);
  land(track, jump, { grade, ...landing } satisfies Landing);
  if (blowing) track.winds.push([rounded(jump.slow.x), endOf(track)[0], ...blowing]);
  const apex = jump.popped.vy / jump.popped.gravity;
  for (let ring = 0; ring < rings; ring++) {
    const [near, far] = [jump.popped, jump.fast].map((arc) =>
      pointOn(arc, apex * (1 + 0.55 * (ring - (rings - 1) / 2))),
    );
    track.rings.push([
      rounded(lerp(near[0], far[0], 0.5)),
      rounded(lerp(near[1], far[1], 0.6) + 12),
      RING_RADIUS,
    ]);
  }
  return rounded(pointOn(jump.fast, jump.fast.vy / jump.fast.gravity)[0]);
}
