import type { Simulation } from "./simulation.ts";
import { restore } from "./state/restore.ts";
import type { Snapshot } from "./state/sections.ts";
import { snapshot } from "./state/snapshot.ts";

/** One tick's input: a small integer, or one for each seat. */
export type TickInput = number | ArrayLike<number>;

/** A run's past: each tick's input, and a snapshot now and then to simulate on from. */
export interface Timeline<Input extends TickInput = number> {
  /** The inputs of ticks 1 to `length`, with each tick's seats side by side. */
  commands: Uint32Array;
  length: number;
  readonly seats: number;
  /** The state after every `spacing` ticks, from tick 0. */
  keyframes: Snapshot[];
  spacing: number;
  /** The input that leads on from `tick`, in the form in which it was recorded. */
  inputAfter(tick: number): Input;
}

const FIRST_SPACING = 120;
/** Past this many, every other keyframe goes, so that ten hours take no more memory than ten minutes. */
const MOST_KEYFRAMES = 1024;

/** With `seats`, each tick's input is a list of that many commands. Without, it is one command. */
export function createTimeline(simulation: Simulation): Timeline;
export function createTimeline(simulation: Simulation, seats: number): Timeline<ArrayLike<number>>;
export function createTimeline(simulation: Simulation, seats?: number): Timeline<TickInput> {
  if (simulation.tick !== 0)
    throw new RangeError(`This is tick ${simulation.tick}. Make the timeline before the first step.`);
  const timeline: Timeline<TickInput> = {
    commands: new Uint32Array(1024 * (seats ?? 1)),
    length: 0,
    seats: seats ?? 1,
    keyframes: [snapshot(simulation)],
    spacing: FIRST_SPACING,
    inputAfter: (tick) =>
      seats === undefined
        ? timeline.commands[tick]
        : timeline.commands.subarray(tick * seats, (tick + 1) * seats),
  };
  return timeline;
}

/** Notes the tick that has just run. If the simulation had gone back, the old future is forgotten. */
export function recordTick<Input extends TickInput>(
  timeline: Timeline<Input>,
  simulation: Simulation,
  input: NoInfer<Input>,
): void {
  const { tick } = simulation;
  const { seats } = timeline;
  const given = typeof input === "number" ? 1 : input.length;
  if (given !== seats) throw new RangeError(`The timeline has ${seats} seats, and was given ${given}.`);
  if (tick > timeline.length + 1)
    throw new RangeError(`Tick ${timeline.length + 1} was not recorded. Call recordTick after every step.`);
  if (tick <= timeline.length) timeline.keyframes.length = Math.ceil(tick / timeline.spacing);
  if (tick * seats > timeline.commands.length) {
    const roomier = new Uint32Array(2 * timeline.commands.length);
    roomier.set(timeline.commands);
    timeline.commands = roomier;
  }
  for (let seat = 0; seat < seats; seat++)
    timeline.commands[(tick - 1) * seats + seat] = typeof input === "number" ? input : input[seat];
  timeline.length = tick;
  if (tick % timeline.spacing !== 0) return;
  if (timeline.keyframes.push(snapshot(simulation)) > MOST_KEYFRAMES) {
    timeline.keyframes = timeline.keyframes.filter((_, i) => i % 2 === 0);
    timeline.spacing *= 2;
  }
}

/** Puts a simulation as it was after `tick`, or at the nearer end. `advance` applies one input and steps. */
export function seek<Sim extends Simulation, Input extends TickInput>(
  timeline: Timeline<Input>,
  simulation: Sim,
  tick: number,
  advance: (simulation: Sim, input: NoInfer<Input>) => void,
): void {
  const target = Math.min(Math.max(tick, 0), timeline.length);
  restore(simulation, timeline.keyframes[Math.floor(target / timeline.spacing)]);
  while (simulation.tick < target) advance(simulation, timeline.inputAfter(simulation.tick));
}

export function recordedCommands(timeline: Timeline<TickInput>): Uint32Array {
  return timeline.commands.slice(0, timeline.length * timeline.seats);
}
