import type { Simulation } from "./simulation.ts";
import { restore, type Snapshot, snapshot } from "./snapshot.ts";

/** A run's past: each tick's input as a small integer, and a snapshot now and then to simulate on from. */
export interface Timeline {
  /** Its first `length` entries are the inputs of ticks 1 to `length`. */
  commands: Uint32Array;
  length: number;
  /** The state after every `spacing` ticks, from tick 0. */
  keyframes: Snapshot[];
  spacing: number;
}

const FIRST_SPACING = 120;
/** Past this many, every other keyframe goes, so that ten hours take no more memory than ten minutes. */
const MOST_KEYFRAMES = 1024;

export function createTimeline(simulation: Simulation): Timeline {
  if (simulation.tick !== 0)
    throw new RangeError(`This is tick ${simulation.tick}. Make the timeline before the first step.`);
  return {
    commands: new Uint32Array(1024),
    length: 0,
    keyframes: [snapshot(simulation)],
    spacing: FIRST_SPACING,
  };
}

/** Notes the tick that has just run. If the simulation had gone back, the old future is forgotten. */
export function recordTick(timeline: Timeline, simulation: Simulation, command: number): void {
  const { tick } = simulation;
  if (tick > timeline.length + 1)
    throw new RangeError(`Tick ${timeline.length + 1} was not recorded. Call recordTick after every step.`);
  if (tick <= timeline.length) timeline.keyframes.length = Math.ceil(tick / timeline.spacing);
  if (tick > timeline.commands.length) {
    const roomier = new Uint32Array(2 * timeline.commands.length);
    roomier.set(timeline.commands);
    timeline.commands = roomier;
  }
  timeline.commands[tick - 1] = command;
  timeline.length = tick;
  if (tick % timeline.spacing !== 0) return;
  if (timeline.keyframes.push(snapshot(simulation)) > MOST_KEYFRAMES) {
    timeline.keyframes = timeline.keyframes.filter((_, i) => i % 2 === 0);
    timeline.spacing *= 2;
  }
}

/** Puts a simulation as it was after `tick`, or at the nearer end. `advance` applies one input and steps. */
export function seek<Subject extends Simulation>(
  timeline: Timeline,
  simulation: Subject,
  tick: number,
  advance: (simulation: Subject, command: number) => void,
): void {
  const target = Math.min(Math.max(tick, 0), timeline.length);
  restore(simulation, timeline.keyframes[Math.floor(target / timeline.spacing)]);
  while (simulation.tick < target) advance(simulation, timeline.commands[simulation.tick]);
}

export function recordedCommands(timeline: Timeline): Uint32Array {
  return timeline.commands.slice(0, timeline.length);
}
