import { checkNames } from "../options.ts";

/** Enough for two sticks and every button of a pad, and few enough that a tick fits in a packet. */
const MOST_FIELDS = 24;

type Fields = Record<string, number | boolean>;

/** Turns a game's inputs into numbers and back. An input is a number, or a flat record of numbers and booleans. */
export interface InputFormat<Input> {
  readonly neutral: Input;
  /** Numbers for each input. */
  readonly size: number;
  /** Fields that are left out are neutral. Anything else that is odd is refused. */
  toNumbers(input: Partial<Input>): number[];
  fromNumbers(numbers: readonly number[]): Input;
  areEqual(a: Input, b: Input): boolean;
}

export function createInputFormat<Input>(neutral: Input): InputFormat<Input> {
  const isRecord = typeof neutral === "object" && neutral !== null;
  const fieldsOf = (input: unknown): Fields => (isRecord ? input : { input }) as Fields;
  const blank = fieldsOf(neutral);
  const names = Object.keys(blank).sort();
  if (names.length < 1 || names.length > MOST_FIELDS)
    throw new RangeError(`neutral has ${names.length} fields. Give 1 to ${MOST_FIELDS}.`);

  function toNumbers(input: Partial<Input>): number[] {
    const given = fieldsOf(input);
    if (input === undefined || input === null || typeof given !== "object")
      throw new TypeError(`An input is ${input}. Give a number or a record, of the same kind as neutral.`);
    checkNames(given, names, "a field of the input");
    return names.map((name) => {
      const value = given[name] ?? blank[name];
      if (typeof value !== "boolean" && !Number.isFinite(value))
        throw new RangeError(`${name} is ${String(value)}. Give a finite number or a boolean.`);
      // Adding zero turns -0 into 0, which it equals but does not hash like.
      return Number(value) + 0;
    });
  }

  function fromNumbers(numbers: readonly number[]): Input {
    const entries = names.map((name, i) => [
      name,
      typeof blank[name] === "boolean" ? numbers[i] !== 0 : numbers[i] + 0,
    ]);
    return isRecord ? Object.freeze(Object.fromEntries(entries)) : (entries[0][1] as Input);
  }

  return {
    neutral: fromNumbers(toNumbers(neutral)),
    size: names.length,
    toNumbers,
    fromNumbers,
    areEqual: (a, b) => a === b || names.every((name) => fieldsOf(a)[name] === fieldsOf(b)[name]),
  };
}

/** Writes each seat's input into the fields of the same names, for that seat's entity. */
export function writeInputs<Input extends object>(
  component: { readonly [Name in keyof Input]: { [entity: number]: number } },
  entities: readonly number[],
  inputs: readonly Input[],
): void {
  if (entities.length !== inputs.length)
    throw new RangeError(
      `There are ${inputs.length} seats and ${entities.length} entities. Give one for each.`,
    );
  for (let seat = 0; seat < inputs.length; seat++) {
    for (const name in inputs[seat]) {
      const column = component[name];
      if (column === undefined) throw new TypeError(`The component has no field ${JSON.stringify(name)}.`);
      column[entities[seat]] = Number(inputs[seat][name]);
      if (column[entities[seat]] === undefined)
        throw new RangeError(
          `${name} has no room for entity ${entities[seat]}. If its id has a version, use getId.`,
        );
    }
  }
}
