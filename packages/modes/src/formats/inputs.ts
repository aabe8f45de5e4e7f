// A run's inputs as files list them: what is held, and for how long.
import * as v from "valibot";
import { AXES, BUTTONS, endOfHold, type Input, toCommand, toInput } from "../core/command.ts";
import { LIMITS } from "../core/limits.ts";
import { between, fields, listOf, wholeBetween } from "./schemas.ts";

/** Controls, held for a number of ticks. */
export type HeldInput = Input & { ticks: number };

const heldInput = fields({
  ticks: wholeBetween(0, LIMITS.ticks),
  ...v.entriesFromList(AXES, v.optional(between(-1, 1))),
  ...v.entriesFromList(BUTTONS, v.optional(v.boolean())),
});

export const heldInputs: v.GenericSchema<unknown, HeldInput[]> = v.pipe(
  listOf(heldInput, LIMITS.ticks),
  v.check(
    (inputs) => countTicks(inputs) <= LIMITS.ticks,
    (issue) => `${countTicks(issue.input)} ticks in all is past the limit of ${LIMITS.ticks}`,
  ),
);

export function countTicks(inputs: readonly HeldInput[]): number {
  return inputs.reduce((sum, { ticks }) => sum + ticks, 0);
}

/** A command for each tick. */
export function toCommands(inputs: readonly HeldInput[]): Uint32Array {
  const commands = new Uint32Array(countTicks(inputs));
  let start = 0;
  for (const held of inputs) {
    commands.fill(toCommand(held), start, start + held.ticks);
    start += held.ticks;
  }
  return commands;
}

export function toHeldInputs(commands: Uint32Array): HeldInput[] {
  const inputs: HeldInput[] = [];
  for (let start = 0, end = 0; start < commands.length; start = end) {
    end = endOfHold(commands, start);
    inputs.push({ ticks: end - start, ...toInput(commands[start]) });
  }
  return inputs;
}
