import type { Setup } from "hangtime/modes";

/** A set-up field that the player picks before a ride. The first option is a new player's. */
export interface Choice {
  field: string;
  label: string;
  /** What a run of several seats is called, whichever option it has. */
  inCompany?: string;
  /** It is part of a set-up only while this other choice's field is true. */
  needs?: string;
  options: readonly Option[];
  /** What a set-up that leaves the field out means, if not the first option. */
  omitted?: Option["value"];
}

export interface Option {
  value: string | boolean;
  label: string;
}

export function optionIn(setup: Setup, { field, options, omitted }: Choice): Option {
  const value = Reflect.get(setup, field) ?? omitted;
  return options.find((option) => option.value === value) ?? options[0];
}

/** The choices that have been made in a set-up. */
export function choicesIn(setup: Setup, choices: readonly Choice[] = []): Choice[] {
  return choices.filter(
    ({ field, needs }) => !needs || (Reflect.get(setup, needs) && Reflect.get(setup, field)),
  );
}
