// What a broken law says: the breach, the smallest case in words, and the ways to see it and to repeat it.
import fc from "fast-check";
import { describeScenario } from "./describe.ts";
import { Breach, type Law, Untested } from "./law.ts";
import { drawPage, type PageText } from "./page/page.ts";
import { savePage } from "./page/save.ts";
import { type Recording, record } from "./recording.ts";
import { offerReplay, scenarioOf } from "./replay.ts";

export interface ReportOptions {
  /** The copy of the game that a failure's link opens. Defaults to the address of `hangtime play`. */
  base?: string;
  /** The folder that a failure's page is written to, or `false` for no page. Defaults to test-results/laws. */
  pages?: string | false;
}

export interface Failure<T> {
  law: Law<T>;
  trial: T;
  error: unknown;
  /** Which search found it, as in "seed 1, run 2 of 100". */
  origin: string;
}

export function reportFailure<T>({ law, trial, error, origin }: Failure<T>, options: ReportOptions): Error {
  const { base, pages = "test-results/laws" } = options;
  const breach = error instanceof Breach ? error : undefined;
  const scenario = breach?.scenario ?? scenarioOf(trial);
  const last = breach?.tick || Infinity;
  const what = breach ? `At tick ${breach.tick}: ${breach.message}` : String(error);
  const words =
    law.describe?.(trial, last) ??
    (scenario ? describeScenario(scenario, last) : [`The smallest case found is ${fc.stringify(trial)}.`]);
  const repeat = offerRepeat(law, trial);
  const text = { name: law.name, origin, what, words, repeat };
  const { page, note } = pages === false ? {} : offerPage(() => law.check(trial), text, pages);
  const paragraphs = [
    [`Broken law: ${law.name} (${origin})`, what],
    words,
    ...(note ? [[note]] : []),
    repeat,
    ...(scenario ? [offerReplay(law, scenario, breach?.tick, base)] : []),
  ];
  const report = new Error(paragraphs.map((lines) => lines.join("\n")).join("\n\n"), { cause: error });
  // A runner prints an error's enumerable properties, and the page is long.
  return Object.defineProperty(report, "page", { value: page });
}

/** Physics that does not repeat may need several tries to break again. */
const TRIES = 10;

/** Trouble with the page is told beside the broken law, and never in its place. */
function offerPage(check: () => void, text: PageText, folder: string): { page?: string; note?: string } {
  let recording = record(check);
  for (let tries = 1; tries < TRIES && !hasBroken(recording); tries++) recording = record(check);
  if (!hasBroken(recording))
    return { note: "There is no page, since the case threw nothing when it was run again." };
  let page: string | undefined;
  try {
    page = drawPage(text, recording);
    if (!page)
      return { note: "There is no page. For one, call tracePath or mustBeWithin in the law's check." };
    const path = savePage(folder, text.name, page);
    return { page, note: path ? `See it: ${path}` : "To see it, open the HTML in this error's `page`." };
  } catch (error) {
    return { page, note: `Its page could not be written: ${error}` };
  }
}

function hasBroken({ error }: Recording): boolean {
  return error !== undefined && !(error instanceof Untested);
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
