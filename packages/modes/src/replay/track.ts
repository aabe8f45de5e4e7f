// Where each seat's vehicle went, kept beside the inputs so that a run can be watched and raced under any later physics.
import { TICKS_PER_SECOND } from "hangtime/sim";
import { lerp, wrapAngle } from "hangtime/vehicles";
import type { Mode, Placement } from "../core/mode.ts";
import type { Run } from "../core/run.ts";
import { InputError } from "../formats/validate.ts";
import { packJson, unpackJson } from "./packing.ts";

export interface Track {
  /** Ticks between samples. The first is of tick 0, and the last of the run's last tick. */
  every: number;
  ticks: number;
  /** A row of whole numbers for each of `CHANNELS`, for one seat after another. */
  rows: number[][];
}

type PackedTrack = Omit<Track, "rows"> & { packed: string };

/** Each is stored as the nearest whole number of these steps to the unit. Part of the replay format. */
const CHANNELS = {
  x: 32,
  y: 32,
  z: 32,
  heading: 128,
  pitch: 128,
  roll: 128,
  airborne: 1,
  progress: 1024,
  checkpoints: 1,
};
const STEPS = Object.values(CHANNELS);

const FIRST_EVERY = 6;

/** A longer run is sampled less often, so that ten hours still fit in a file. */
const MOST_SAMPLES = 72_000;

export function createTrack(seats: number): Track {
  return { every: FIRST_EVERY, ticks: 0, rows: Array.from({ length: seats * STEPS.length }, () => []) };
}

/** Call on tick 0, on every `track.every`th, and on the last. */
export function sampleTrack(track: Track, run: Run): void {
  const columns = columnsOf(run);
  let row = 0;
  for (const vehicle of run.seats) {
    for (let i = 0; i < columns.length; i++)
      track.rows[row++].push(Math.round(columns[i][vehicle] * STEPS[i]) + 0);
  }
  track.ticks = run.tick;
  if (track.rows[0].length * run.seats.length > MOST_SAMPLES && run.tick % (2 * track.every) === 0) {
    track.rows = track.rows.map((row) => row.filter((_, i) => i % 2 === 0));
    track.every *= 2;
  }
}

/** `tick` may have a fraction. Past the end, the vehicle stays where it finished. */
export function placementOnTrack(track: Track, tick: number, seat = 0): Placement {
  const [x, y, z, heading, pitch, roll] = valuesAt(track, tick, seat);
  return { x, y, z, heading, pitch, roll };
}

/** Poses a run as the track has it, with no physics at all. */
export function enactTrack(mode: Mode, run: Run, track: Track, tick: number): void {
  run.tick = tick;
  for (const [seat, vehicle] of run.seats.entries()) {
    const [before, values, after] = [-0.5, 0, 0.5].map((off) =>
      valuesAt(track, tick + off * track.every, seat),
    );
    for (const [i, column] of columnsOf(run).entries())
      column[vehicle] = STEPS[i] === 1 ? Math.round(values[i]) : values[i];
    const [x, y, z] = after.map((value, i) => ((value - before[i]) * TICKS_PER_SECOND) / track.every);
    mode.enact(run, vehicle, { x, y, z });
  }
}

/** Smooth motion has second differences near zero, and those deflate well. */
export function packTrack({ every, ticks, rows }: Track): PackedTrack {
  return { every, ticks, packed: packJson(rows.map((row) => differences(differences(row)))) };
}

export function unpackTrack({ every, ticks, packed }: PackedTrack, seats: number): Track {
  const rows = unpackJson(packed, "track.packed");
  const samples = Math.ceil(ticks / every) + 1;
  const isRow = (row: unknown): row is number[] =>
    Array.isArray(row) && row.length === samples && row.every(Number.isSafeInteger);
  if (!Array.isArray(rows) || rows.length !== seats * STEPS.length || !rows.every(isRow)) {
    throw new InputError("track.packed", `does not hold ${samples} poses, as a run of ${ticks} ticks would`);
  }
  return { every, ticks, rows: rows.map((row) => sums(sums(row))) };
}

function columnsOf({ stores: { Transform, Airborne, Race } }: Run): Float64Array[] {
  const { x, y, z, heading, pitch, roll } = Transform;
  return [x, y, z, heading, pitch, roll, Airborne.on, Race.progress, Race.checkpoints];
}

function valuesAt({ every, ticks, rows }: Track, tick: number, seat: number): number[] {
  const at = Math.min(Math.max(tick, 0), ticks);
  const index = Math.floor(at / every);
  const share = (at - index * every) / (Math.min(every, ticks - index * every) || 1);
  return rows.slice(seat * STEPS.length, (seat + 1) * STEPS.length).map((row, i) => {
    const [from, to] = [row[index] / STEPS[i], (row[index + 1] ?? row[index]) / STEPS[i]];
    return STEPS[i] === CHANNELS.heading ? from + share * wrapAngle(to - from) : lerp(from, to, share);
  });
}

function differences(row: number[]): number[] {
  return row.map((value, i) => value - (row[i - 1] ?? 0));
}

function sums(row: number[]): number[] {
  let sum = 0;
  return row.map((value) => {
    sum += value;
    return sum;
  });
}
