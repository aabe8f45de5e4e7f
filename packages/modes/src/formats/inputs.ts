// A run's inputs as files list them: what each seat holds, and for how long.
import * as v from "valibot";
import { AXES, BUTTONS, commandsOf, endOfHold, type HeldInput, toCommand, toInput } from "../core/command.ts";
import { LIMITS } from "../core/limits.ts";
import { between, fields, listOf, wholeBetween } from "./schemas.ts";
import { InputError } from "./validate.ts";

const heldInput = fields({
  ticks: wholeBetween(0, LIMITS.ticks),
  seat: v.optional(wholeBetween(0, LIMITS.seats - 1)),
  ...v.entriesFromList(AXES, v.optional(between(-1, 1))),
  ...v.entriesFromList(BUTTONS, v.optional(v.boolean())),
});

export const heldInputs: v.GenericSchema<unknown, HeldInput[]> = listOf(heldInput, LIMITS.ticks);

/** How long the longest seat's inputs last. */
export function countTicks(inputs: readonly HeldInput[]): number {
  const sums = new Float64Array(LIMITS.seats);
  for (const { seat = 0, ticks } of inputs) sums[seat] += ticks;
  return Math.max(...sums);
}

export function checkSeats(inputs: readonly HeldInput[], seats: number): void {
  const stray = inputs.findIndex(({ seat = 0 }) => seat >= seats);
  if (stray >= 0)
    throw new InputError(`inputs[${stray}].seat`, `there is no such seat, since "seats" is ${seats}`);
}

export function checkLength(ticks: number, seats: number): void {
  const most = Math.floor(LIMITS.ticks / seats);
  const shared = seats > 1 ? ` for ${seats} seats` : "";
  if (ticks > most)
    throw new InputError("inputs", `${ticks} ticks in all is past the limit of ${most}${shared}`);
}

/** A command for each tick, with its seats side by side. A seat whose inputs end early lets go. */
export function toCommands(inputs: readonly HeldInput[], seats = 1): Uint32Array {
  const commands = new Uint32Array(countTicks(inputs) * seats);
  const next = Array.from({ length: seats }, (_, seat) => seat);
  for (const held of inputs) {
    const { seat = 0, ticks } = held;
    const command = toCommand(held);
    for (let left = ticks; left > 0; left--, next[seat] += seats) commands[next[seat]] = command;
  }
  return commands;
}

export function toHeldInputs(all: Uint32Array, seats = 1): HeldInput[] {
  const inputs: HeldInput[] = [];
  for (let seat = 0; seat < seats; seat++) {
    const commands = commandsOf(all, seat, seats);
    for (let start = 0, end = 0; start < commands.length; start = end) {
      end = endOfHold(commands, start);
      inputs.push({ ticks: end - start, ...(seats > 1 && { seat }), ...toInput(commands[start]) });
    }
  }
  return inputs;
}
