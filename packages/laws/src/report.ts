// What a broken law says: the breach, the smallest case in words, and the ways to see it and to repeat it.
import fc from "fast-check";
import { describeScenario } from "./describe.ts";
import { Breach, type Law } from "./law.ts";
import { offerReplay, scenarioOf } from "./replay.ts";

export interface ReportOptions {
  /** The copy of the game that a failure's link opens. Defaults to the address of `hangtime play`. */
  base?: string;
  /** The folder that a failure's page is written to, or `false` for no page. */
  pages?: string | false;
}

export interface Failure<T> {
  law: Law<T>;
  trial: T;
  error: unknown;
  /** Which search found it, as in "seed 1, run 2 of 100". */
  origin: string;
}

export function reportFailure<T>({ law, trial, error, origin }: Failure<T>, { base }: ReportOptions): Error {
  const breach = error instanceof Breach ? error : undefined;
  const scenario = breach?.scenario ?? scenarioOf(trial);
  const last = breach?.tick || Infinity;
  const what = breach ? `At tick ${breach.tick}: ${breach.message}` : String(error);
  const words =
    law.describe?.(trial, last) ??
    (scenario ? describeScenario(scenario, last) : [`The smallest case found is ${fc.stringify(trial)}.`]);
  const paragraphs = [
    [`Broken law: ${law.name} (${origin})`, what],
    words,
    offerRepeat(law, trial),
    ...(scenario ? [offerReplay(law, scenario, breach?.tick, base)] : []),
  ];
  return new Error(paragraphs.map((lines) => lines.join("\n")).join("\n\n"), { cause: error });
}

function offerRepeat<T>({ name }: Law<T>, trial: T): string[] {
  if (!isPlainData(trial))
    return ["The case holds a function or an instance of a class, so only its seed can repeat it."];
  // A copy has ordinary prototypes, which fast-check's records lack and its printer would spell out.
  const source = fc.stringify(structuredClone(trial));
  return [
    "To repeat it in a test, where `laws` is this law or its list:",
    `checkCase(laws, ${JSON.stringify(name)}, ${source});`,
  ];
}

// Every JavaScript host has it, though the language's own types do not say so.
declare function structuredClone<T>(value: T): T;

function isPlainData(value: unknown, seen = new Set<unknown>()): boolean {
  if (typeof value === "function" || typeof value === "symbol") return false;
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return true;
  const isPlain = Array.isArray(value) || [Object.prototype, null].includes(Object.getPrototypeOf(value));
  if (!isPlain || seen.has(value)) return false;
  const within = new Set(seen).add(value);
  return Object.values(value).every((part) => isPlainData(part, within));
}
