/** Refuses a name that would otherwise be ignored in silence. */
export function checkNames(given: object, known: readonly string[], what: string): void {
  const stranger = Object.keys(given).find((name) => !known.includes(name));
  if (stranger !== undefined)
    throw new TypeError(`${JSON.stringify(stranger)} is not ${what}. Use any of: ${known.join(", ")}.`);
}

export function checkWhole(name: string, value: number, min: number, max: number): void {
  if (!(Number.isInteger(value) && value >= min && value <= max))
    throw new RangeError(`${name} is ${value}. Give a whole number from ${min} to ${max}.`);
}

export function checkTickLength(dt: number, longest = Number.MAX_VALUE): void {
  if (!(Number.isFinite(dt) && dt > 0 && dt <= longest))
    throw new RangeError(`dt is ${dt}. Give the seconds that a tick lasts, as in { dt: 1 / 60 }.`);
}
