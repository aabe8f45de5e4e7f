import { Argument, InvalidArgumentError } from "commander";
import { LIMITS, MODES, readCourse } from "hangtime/modes";
import { jsonLine, print, type Terminal } from "./terminal.ts";

export function modeArgument(): Argument {
  return new Argument("<mode>", "which mode the course is for").choices(MODES.map(({ id }) => id));
}

export function parseSeed(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > LIMITS.seed)
    throw new InvalidArgumentError(`Give a whole number from 0 to ${LIMITS.seed}.`);
  return Number(text);
}

export async function printGenerated(mode: string, seed: number, { stdout }: Terminal): Promise<void> {
  await print(stdout, jsonLine({ format: 1, ...readCourse(`${mode}-${seed}`).course }));
}
