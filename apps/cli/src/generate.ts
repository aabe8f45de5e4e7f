import { Argument, InvalidArgumentError } from "commander";
import { generatedCourse, InputError, LIMITS, MODES, type Mode, readCourse } from "hangtime/modes";
import { CLASSIC } from "hangtime/modes/internal";
import { jsonLine, print, type Terminal } from "./terminal.ts";

export function modeArgument(): Argument {
  return new Argument("<mode>", "which mode the course is for").choices(MODES.map(({ id }) => id));
}

export function parseSeed(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > LIMITS.seed)
    throw new InvalidArgumentError(`Give a whole number from 0 to ${LIMITS.seed}.`);
  return Number(text);
}

export interface GenerateFlags {
  seed: number;
  tune?: string;
  endless?: boolean;
}

export async function printGenerated(
  id: string,
  { seed, tune = CLASSIC, endless }: GenerateFlags,
  { stdout }: Terminal,
): Promise<void> {
  const mode = MODES.find((each) => each.id === id) as Mode;
  const kind = endless ? "endless" : tune;
  if (endless && !mode.kinds.includes(kind)) throw new InputError("--endless", `${id} has no endless course`);
  if (!Object.hasOwn(mode.tunes, tune))
    throw new InputError("--tune", `${id}'s tunes are ${Object.keys(mode.tunes).join(", ")}`);
  await print(
    stdout,
    jsonLine({ format: 1, ...readCourse(generatedCourse(mode, seed, kind).course).course }),
  );
}
