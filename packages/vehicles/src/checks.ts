// A typed array takes NaN without a word, so what a host hands over is checked where it comes in.

/** The laws hold from 30 Hz. A step much longer than that is nearly always in milliseconds (s). */
const LONGEST_STEP = 0.1;

export function checkStep(dt: number): void {
  if (!(dt > 0 && dt <= LONGEST_STEP)) refuseStep(dt);
}

function refuseStep(dt: number): never {
  throw new RangeError(
    `dt is ${dt}. Give a fixed step in seconds, above 0 and up to ${LONGEST_STEP}, such as 1 / 60.`,
  );
}

/** Throws on a key of `given` that is not one of `names`. `kind` is what they are, as in "a stat". */
export function checkNames(given: object, names: readonly string[], kind: string): void {
  const stranger = Object.keys(given).find((name) => !names.includes(name));
  if (stranger !== undefined)
    throw new RangeError(`"${stranger}" is not ${kind}. Use one of: ${names.join(", ")}.`);
}

/** Throws on a value that is not a finite number. `whose` opens the message, as in "A rover's". */
export function checkFinite(whose: string, values: Record<string, number>): void {
  for (const name in values) {
    if (!Number.isFinite(values[name]))
      throw new RangeError(`${whose} ${name} is ${values[name]}. Give a finite number.`);
  }
}
