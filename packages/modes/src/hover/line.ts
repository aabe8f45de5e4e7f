// Where an autopilot wants to go.
import { atan2, clamp, wrapAngle } from "hangtime/vehicles";
import type { CircuitGate } from "./circuit.ts";
import { nextGate } from "./laps.ts";
import { postBucketAt } from "./lookout.ts";
import type { HoverRun } from "./run.ts";

/** Filled afresh for each decision. It is an object because returning a number allocates. */
export interface Line {
  /** Over the x/z plane (m/s). */
  speed: number;
  /** The point to ride to, from the bike, and how far the way through it differs from the way to it (rad). */
  x: number;
  z: number;
  skew: number;
  /** How far the way out, toward the gate after, differs from the way to it (rad). */
  turnAhead: number;
  /** How fast the course should turn to get there, and the heading to bring that about (rad/s). */
  bend: number;
  yawRate: number;
  /** On a racing line: the share of the boost meter to keep for a shortcut, or -1 to spend it now. */
  reserve: number;
  /** On a racing line: how far that turns within the reach of a long flight (rad). */
  turnInFlight: number;
}

/** How far ahead the aim likes to be (s), and how far inside a buoy the line stays (m). */
const LOOK_THROUGH = 1.2;
const BUOY_ROOM = 4;
/** A nearer aim is turned toward no more sharply than one this far off, or the last metres would be all correction (s). */
const LEAST_LOOK = 0.8;
/** A further gate is turned toward as smartly as one this far off (m). */
const FURTHEST_LOOK = 44;
/** How far behind and beside a gate a bike goes, to have another try at it (m). */
const RUN_UP = 40;
const BERTH = 8;
/** The most that the way in is bent to match a gate's heading (rad). */
const MOST_SKEW = 1.1;
/** At 2 the line is the cubic. Less gives up some of the gate's heading for a shorter way. */
const SKEW_GAIN = 1;
/** How fast a wrong slip is corrected (1/s). */
const SLIP_GAIN = 0.51;
/** How far ahead posts are looked for (s), and the room left round them (m). */
const LOOKOUT = 0.7;
const CLEARANCE = 1.5;
/** A line that cuts this little into that room is left alone (m). */
const GRAZE = 0.01;
const MOST_DODGES = 4;
/** Below this the bike steers as if it were this fast (m/s). */
const STEERAGE = 10;

export function createLine(): Line {
  return { speed: 0, x: 0, z: 0, skew: 0, turnAhead: 0, bend: 0, yawRate: 0, reserve: 0, turnInFlight: 0 };
}

/** `lane` is where to pass the gate, from -1 at the left buoy to 1 at the right. */
export function aimAtGate(run: HoverRun, bike: number, line: Line, rider: { lane: number }): void {
  const gate = nextGate(run, bike) as CircuitGate;
  const { Transform, Hover, Laps } = run.stores;
  const behind = -Laps.past[bike];
  const aside = Laps.aside[bike];
  line.speed = Math.sqrt(Hover.vx[bike] * Hover.vx[bike] + Hover.vz[bike] * Hover.vz[bike]);
  const halfWidth = gate.width / 2;
  const inView = behind > 0 && Math.abs(aside) - halfWidth < 2 * behind;
  let along = -RUN_UP - Math.abs(aside) / 2;
  let across = (aside < 0 ? -1 : 1) * (halfWidth + BERTH);
  if (inView) {
    across = rider.lane * halfWidth;
    // The aim slides on through the gate, as far as it can with the way to it still clear of the buoys.
    const room = Math.max(0, halfWidth - Math.abs(across) - BUOY_ROOM);
    const excess = Math.abs(aside - across) - room;
    along = clamp(LOOK_THROUGH * line.speed - behind, 0, excess > 0 ? (room * behind) / excess : Infinity);
  } else if (behind < 0 && Math.abs(aside) < halfWidth + BERTH / 2) {
    // From beyond the gate, the way back is round a buoy and not between them.
    along = -behind / 2;
    across *= 2;
  }
  line.x = gate.x + along * gate.throughX + across * gate.throughZ - Transform.x[bike];
  line.z = gate.z + along * gate.throughZ - across * gate.throughX - Transform.z[bike];
  const bearing = atan2(line.x, line.z);
  line.skew = inView ? clamp(wrapAngle(gate.heading - bearing), -MOST_SKEW, MOST_SKEW) : 0;
  line.turnAhead = inView ? wrapAngle(gate.onward - bearing) : 0;
}

/** Moves the aim to the side of any post that is in the way. */
export function avoidPosts(
  { stores: { Transform, Hover }, circuit: { lookout } }: HoverRun,
  bike: number,
  line: Line,
): void {
  const { circles, starts, filed } = lookout;
  const forwardX = Hover.forwardX[bike];
  const forwardZ = Hover.forwardZ[bike];
  const look = LOOKOUT * Math.max(line.speed, STEERAGE);
  const distance = Math.sqrt(line.x * line.x + line.z * line.z);
  const bucket = postBucketAt(
    lookout,
    Transform.x[bike] + (forwardX * look) / 2,
    Transform.z[bike] + (forwardZ * look) / 2,
  );
  // Once it has chosen a side it keeps to it, so that it goes round a cluster and not into it.
  let side = 0;
  for (let i = starts[bucket], dodges = 0; i < starts[bucket + 1] && dodges < MOST_DODGES; i++) {
    const x = circles[filed[i]] - Transform.x[bike];
    const z = circles[filed[i] + 1] - Transform.z[bike];
    const room = circles[filed[i] + 2] + CLEARANCE;
    const ahead = (x * line.x + z * line.z) / distance;
    const aside = (x * line.z - z * line.x) / distance;
    if (!(ahead > 0 && ahead < Math.min(distance, look + room) && Math.abs(aside) < room - GRAZE)) continue;
    side ||= aside > 0 ? -1 : 1;
    const toTangent = Math.sqrt(Math.max(0, x * x + z * z - room * room));
    const stretch = distance / Math.sqrt((x * x + z * z) * (toTangent * toTangent + room * room));
    line.x = (x * toTangent + side * room * z) * stretch;
    line.z = (z * toTangent - side * room * x) * stretch;
    line.skew = 0;
    dodges++;
    i = starts[bucket] - 1;
  }
}

/**
 * The bike's course should bend as the cubic does that arrives along the gate's heading. The course lags the
 * heading by a slip that grows as grip falls, so the heading is turned on until the slip is right too.
 */
export function turnOntoLine({ stores: { Hover, BikeStats } }: HoverRun, bike: number, line: Line): void {
  const forwardX = Hover.forwardX[bike];
  const forwardZ = Hover.forwardZ[bike];
  const speed = Math.max(line.speed, STEERAGE);
  const sideways = Hover.vx[bike] * forwardZ - Hover.vz[bike] * forwardX;
  const slip = -sideways / speed;
  const off = atan2(line.x * forwardZ - line.z * forwardX, line.x * forwardX + line.z * forwardZ) + slip;
  const distance = Math.max(
    LEAST_LOOK * speed,
    Math.min(Math.sqrt(line.x * line.x + line.z * line.z), FURTHEST_LOOK),
  );
  const grip = Math.max(
    1,
    BikeStats.lateralDrag[bike] * (Hover.driftWay[bike] === 0 ? 1 : BikeStats.driftGrip[bike]),
  );
  line.bend = (speed * ((2 + SKEW_GAIN) * off - SKEW_GAIN * line.skew)) / distance;
  line.yawRate = line.bend + SLIP_GAIN * (line.bend / grip - slip);
}
