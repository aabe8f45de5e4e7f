import { type Controls, clamp } from "hangtime/vehicles";

export const AXES = ["throttle", "steer", "lean"] as const;
export const BUTTONS = ["hop", "drift", "boost", "checkpoint"] as const;
export type Axis = (typeof AXES)[number];
export type Button = (typeof BUTTONS)[number];

/** What a driver is holding. Axes run from -1 to 1. */
export type Input = Partial<Record<Axis, number> & Record<Button, boolean>>;

/** Controls that one seat holds for a number of ticks. The seat counts from 0, and is 0 if left out. */
export type HeldInput = Input & { ticks: number; seat?: number };

/** One tick's input, quantised and packed into a small integer: six bits an axis, then a bit a button. */
export type Command = number;

export const NEUTRAL: Command = 0;

/** Levels on each side of zero. A power of two, so that a half and a quarter are exact. */
export const AXIS_STEPS = 16;

const COMMAND_BITS = (1 << 22) - 1;
/** A held input serves as an input. */
const INPUT_FIELDS: ReadonlySet<string> = new Set([...AXES, ...BUTTONS, "ticks", "seat"]);

export function toCommand(input: Input): Command {
  checkInput(input);
  return (
    packAxis(input.throttle) |
    (packAxis(input.steer) << 6) |
    (packAxis(input.lean) << 12) |
    (input.hop ? 1 << 18 : 0) |
    (input.drift ? 1 << 19 : 0) |
    (input.boost ? 1 << 20 : 0) |
    (input.checkpoint ? 1 << 21 : 0)
  );
}

/** Lists only what is held. */
export function toInput(command: Command): Input {
  checkCommand(command);
  const axes = AXES.map((axis, i) => [axis, levelIn(command, i) / AXIS_STEPS]);
  const buttons = BUTTONS.map((button, i) => [button, levelIn(command, AXES.length + i) === 1]);
  return Object.fromEntries([...axes, ...buttons].filter(([, value]) => value));
}

/** The one place where `Controls` is written. */
export function writeControls(Controls: Controls, entity: number, command: Command): void {
  Controls.throttle[entity] = unpackAxis(command);
  Controls.steer[entity] = unpackAxis(command >> 6);
  Controls.lean[entity] = unpackAxis(command >> 12);
  Controls.hop[entity] = (command >> 18) & 1;
  Controls.drift[entity] = (command >> 19) & 1;
  Controls.boost[entity] = (command >> 20) & 1;
  Controls.checkpoint[entity] = (command >> 21) & 1;
}

/** The command that was last written there. */
export function readControls(Controls: Controls, entity: number): Command {
  const { throttle, steer, lean, hop, drift, boost, checkpoint } = Controls;
  const buttons = hop[entity] | (drift[entity] << 1) | (boost[entity] << 2) | (checkpoint[entity] << 3);
  return (
    packAxis(throttle[entity]) |
    (packAxis(steer[entity]) << 6) |
    (packAxis(lean[entity]) << 12) |
    (buttons << 18)
  );
}

/** On each axis the strongest source wins, so an idle device never weakens another. */
export function mergeInputs(sources: readonly Input[]): Input {
  const merged: Input = {};
  for (const source of sources) {
    checkInput(source);
    for (const axis of AXES) {
      if (Math.abs(source[axis] ?? 0) > Math.abs(merged[axis] ?? 0)) merged[axis] = source[axis];
    }
    for (const button of BUTTONS) {
      if (source[button]) merged[button] = true;
    }
  }
  return merged;
}

/** A misspelt control or an axis of NaN would otherwise pack as nothing held. */
function checkInput(input: Input): void {
  if (typeof input !== "object" || input === null)
    throw new TypeError(`The input is ${input}. Give controls, such as { throttle: 1 }.`);
  for (const name in input) {
    if (!INPUT_FIELDS.has(name))
      throw new RangeError(`"${name}" is not a control. Use one of: ${[...AXES, ...BUTTONS].join(", ")}.`);
  }
  checkAxis("throttle", input.throttle);
  checkAxis("steer", input.steer);
  checkAxis("lean", input.lean);
}

function checkAxis(axis: Axis, value = 0): void {
  if (Number.isNaN(Number(value))) throw new RangeError(`${axis} is ${value}. Give a number from -1 to 1.`);
}

/** A typed array would take anything else as a command to do nothing. */
export function checkCommand(command: Command): Command {
  return (command & COMMAND_BITS) === command ? command : refuseCommand(command);
}

function refuseCommand(given: unknown): never {
  const text = typeof given === "number" ? given : JSON.stringify(given);
  throw new TypeError(`${text} is not a command. toCommand({ throttle: 1 }) makes one.`);
}

function packAxis(value = 0): number {
  return (Math.sign(value) * Math.round(clamp(Math.abs(value), 0, 1) * AXIS_STEPS)) & 63;
}

function unpackAxis(bits: number): number {
  return ((bits << 26) >> 26) / AXIS_STEPS;
}

/** One control's part of a command, counting through the axes and then the buttons: a signed step, or 0 or 1. */
export function levelIn(command: Command, control: number): number {
  return control < AXES.length ? (command << (26 - 6 * control)) >> 26 : (command >> (15 + control)) & 1;
}

export function withLevel(command: Command, control: number, level: number): Command {
  const [shift, mask] = control < AXES.length ? [6 * control, 63] : [15 + control, 1];
  return (command & ~(mask << shift)) | ((level & mask) << shift);
}

/** The index after the last of the equal commands that begin at `start`. */
export function endOfHold(commands: Uint32Array, start: number): number {
  let end = start + 1;
  while (end < commands.length && commands[end] === commands[start]) end++;
  return end;
}

/** The bits of the controls that an input mentions, even as 0 or false. */
export function maskOf(input: Input): number {
  return [...AXES, ...BUTTONS].reduce(
    (mask, name, control) => (name in input ? withLevel(mask, control, -1) : mask),
    0,
  );
}

/** `under`, with the controls in `mask` taken from `over`. */
export function overlay(under: Command, over: Command, mask: number): Command {
  return (under & ~mask) | (over & mask);
}

/** One seat's part of a run's commands, in which each tick's seats are side by side. */
export function commandsOf(commands: Uint32Array, seat: number, seats: number): Uint32Array {
  return seats === 1 ? commands : commands.filter((_, i) => i % seats === seat);
}
