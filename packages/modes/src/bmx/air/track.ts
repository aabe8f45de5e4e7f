// Lays an air course from left to right. It follows a slow rider and a fast one, so that every gap can be cleared
// by the first, and every landing is long enough for the second. Released seeds depend on each number here.
import { BMX_AIR, BMX_STATS, clamp, hypot, type SetPieceLayout } from "hangtime/vehicles";
import { rounded } from "../../generation/compose.ts";

type Lists = { -readonly [Field in keyof SetPieceLayout]-?: NonNullable<SetPieceLayout[Field]>[number][] };

export interface Track extends Lists {
  ground: number[][];
  checkpoints: number[];
  /** At the last point: a rider who only pedals and lands roughly, and one who does everything well (units/s). */
  slow: number;
  fast: number;
}

/** A flight from its take-off, in a wind of `ax` and with `gravity` less any updraft. */
export interface Arc {
  x: number;
  y: number;
  vx: number;
  vy: number;
  ax: number;
  gravity: number;
}

/** The slow rider's flight, the same with a pop, and the fast rider's with a pop. */
export type Jump = Record<"slow" | "popped" | "fast", Arc>;

export type Surface = "mud" | "ice" | "pads";
export type Wind = readonly [ax: number, ay: number];

const GRAVITY = BMX_STATS.gravity.default;
const TOP_SPEED = BMX_AIR.topSpeed;
/** Speeds are worked out in steps of about this length (units). */
const STRIDE = 20;
/** The half-widths of a lip, and of the dip at the foot of a ramp (units). */
const LIP = 4;
const DIP = 130;
/** The share of its speed that the slow rider keeps on landing, and the share that it is trusted to have at a lip. */
const ROUGH_LANDING = 0.8;
const MARGIN = 0.94;
/** What the fast rider gains from a pump, and from each second of tricks, and the most that it is allowed for (units/s). */
const FAST = { pump: 90, tricks: 70, most: 790 };
/** Left after the fast rider's touchdown, before the next dip (units). */
const RUN_OUT = 90;

export function createTrack(x: number, y: number, slow: number, fast: number): Track {
  const lists = {
    mud: [],
    ice: [],
    pads: [],
    gaps: [],
    walls: [],
    loops: [],
    decks: [],
    winds: [],
    rings: [],
  };
  return { ground: [[x, y]], checkpoints: [], ...lists, slow, fast };
}

export function endOf({ ground }: Track): number[] {
  return ground[ground.length - 1];
}

/** Ground that riders fly over. `round` is for the corner at its end. */
export function lay(track: Track, run: number, rise: number, round = DIP): void {
  const [x, y] = endOf(track);
  track.ground.push([rounded(x + run), rounded(y + rise), round]);
}

/** Ground that riders pedal along, all of one surface. */
export function ride(track: Track, run: number, rise: number, surface?: Surface, round?: number): void {
  const [from] = endOf(track);
  lay(track, run, rise, round);
  if (surface) track[surface].push([from, endOf(track)[0]]);
  track.slow = speedAfter(track.slow, run, rise, surface);
  track.fast = speedAfter(track.fast, run, rise, surface);
}

/** A ramp with a dip at its foot and a lip at its top. With no rise, it is a ledge. */
export function takeOff(track: Track, run: number, rise: number, wind: Wind = [0, 0]): Jump {
  ride(track, run, rise, undefined, LIP);
  const [x, y] = endOf(track);
  const arcAt = (speed: number, pop: number): Arc =>
    arcFrom(x - LIP, y - (LIP * rise) / run, rise / run, speed, pop, wind);
  return {
    slow: arcAt(MARGIN * track.slow, 0),
    popped: arcAt(track.slow, BMX_AIR.pop),
    fast: arcAt(Math.min(track.fast + FAST.pump, FAST.most), BMX_AIR.pop),
  };
}

export function arcFrom(
  x: number,
  y: number,
  grade: number,
  speed: number,
  pop: number,
  [ax, ay]: Wind = [0, 0],
): Arc {
  const vx = speed / hypot(1, grade);
  return { x, y, vx, vy: vx * grade + pop, ax, gravity: GRAVITY - ay };
}

export function pointOn({ x, y, vx, vy, ax, gravity }: Arc, seconds: number): number[] {
  return [x + (vx + 0.5 * ax * seconds) * seconds, y + (vy - 0.5 * gravity * seconds) * seconds];
}

/** When an arc meets the line that falls by `grade` from the end of the track, where along it, and how fast. */
function meetLine(track: Track, arc: Arc, grade: number): { seconds: number; along: number; speed: number } {
  const [x, y] = endOf(track);
  const height = arc.y - (y - grade * (arc.x - x));
  const climb = arc.vy + grade * arc.vx;
  const gravity = arc.gravity - grade * arc.ax;
  const seconds = (climb + Math.sqrt(Math.max(0, climb * climb + 2 * gravity * height))) / gravity;
  const [vx, vy] = [arc.vx + arc.ax * seconds, arc.vy - arc.gravity * seconds];
  const tangent = (vx - grade * vy) / hypot(1, grade);
  return {
    seconds,
    along: pointOn(arc, seconds)[0] - x,
    speed: tangent + BMX_AIR.landingCarry * (hypot(vx, vy) - tangent),
  };
}

export interface Landing {
  grade: number;
  /** Mud lies where a slow rider comes down, ice all along, and a pad where a fast one does. */
  surface?: Surface;
  /** Puts a checkpoint at its top, whose slope is the run-up from rest. */
  checkpoint?: boolean;
}

/** A slope that is long enough for both riders. */
export function land(
  track: Track,
  jump: Pick<Jump, "slow" | "fast">,
  { grade, surface, checkpoint }: Landing,
): void {
  const [x] = endOf(track);
  const [slow, fast] = [jump.slow, jump.fast].map((arc) => meetLine(track, arc, grade));
  const slowAt = Math.max(0, slow.along);
  const run = rounded(Math.max(slowAt + 330, fast.along, checkpoint ? 640 : 0) + RUN_OUT);
  lay(track, run, -grade * run);
  const [from, to] = { mud: [20, slowAt + 130], ice: [20, run], pads: [run - 240, run - 110], plain: [0, 0] }[
    surface ?? "plain"
  ];
  if (surface) track[surface].push([rounded(x + from), rounded(x + to)]);

  function speedAtEnd(at: number, speed: number): number {
    const marks = [at, ...[from, to].map((mark) => clamp(mark, at, run)), run];
    return [undefined, surface, undefined].reduce((now, kind, i) => {
      const length = marks[i + 1] - marks[i];
      return speedAfter(now, length, -grade * length, kind);
    }, speed);
  }

  track.slow = speedAtEnd(slowAt, ROUGH_LANDING * slow.speed);
  track.fast = speedAtEnd(clamp(fast.along, 0, run), fast.speed + FAST.tricks * fast.seconds);
  if (!checkpoint) return;
  const at = surface === "mud" ? Math.min(to + 10, run - 520) : 40;
  track.checkpoints.push(rounded(x + at));
  track.slow = Math.min(track.slow, speedAtEnd(at, 0));
}

/** With the pedal held. */
export function speedAfter(from: number, run: number, rise: number, surface?: Surface): number {
  const steps = Math.ceil(hypot(run, rise) / STRIDE);
  const length = hypot(run, rise) / steps;
  const grip = surface === "ice" ? BMX_STATS.iceGrip.default : 1;
  const drag = BMX_AIR.drag * grip + (surface === "mud" ? BMX_STATS.mudDrag.default : 0);
  const work = (surface === "pads" ? BMX_STATS.padPush.default * run : 0) - GRAVITY * rise;
  let speed = from;
  for (let step = 0; step < steps; step++) {
    const coasting = speed * speed + 2 * (work / steps - drag * speed * length);
    const pedalling = Math.min(coasting + 2 * BMX_AIR.pedal * grip * length, TOP_SPEED * TOP_SPEED);
    speed = Math.max(Math.sqrt(Math.max(0, coasting, pedalling)), BMX_STATS.minSpeed.default);
  }
  return speed;
}

/** The lists that a course file would have. */
export function geometryOf({
  slow: _slow,
  fast: _fast,
  ground,
  ...lists
}: Track): SetPieceLayout & { ground: number[][]; checkpoints?: number[] } {
  return { ground, ...Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length > 0)) };
}
