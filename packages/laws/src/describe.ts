import type { ScenarioFile } from "./law.ts";

/** A longer list is counted, and left for the scenario to spell out. */
const MOST_LISTED = 6;

/** A scenario as sentences, with its inputs up to tick `last`. It knows no mode: it reads out what is there. */
export function describeScenario(scenario: ScenarioFile, last: number): string[] {
  const { course, inputs, start, stats, ...options } = scenario as ScenarioFile & Record<string, object>;
  const { mode, ...layout } = course;
  const setting = describeFields({ ...layout, ...options });
  const [begins, changes] = [describeFields(start), describeFields(stats)];
  return [
    `The smallest case found is a ${mode} run${setting.length > 0 ? `, with ${setting.join("; ")}` : ""}.`,
    begins.length > 0 ? `It starts with ${begins.join(", ")}.` : "It starts at rest.",
    ...(changes.length > 0 ? [`Its stats are the defaults but for ${changes.join(", ")}.`] : []),
    `The driver holds ${describeInputs(inputs, last).join(", then ")}.`,
  ];
}

export function describeInputs(inputs: readonly { ticks: number }[], last: number): string[] {
  const holds: { controls: string; ticks: number }[] = [];
  let left = last;
  for (const { ticks: length, ...held } of inputs) {
    const ticks = Math.min(length, left);
    left -= ticks;
    const pressed = Object.entries(held).filter(([, value]) => value);
    const controls = describeFields(Object.fromEntries(pressed)).join(" and ") || "nothing";
    const before = holds.at(-1);
    if (before?.controls === controls) before.ticks += ticks;
    else if (ticks > 0) holds.push({ controls, ticks });
  }
  return holds.map(({ controls, ticks }) => `${controls} for ${ticks} tick${ticks === 1 ? "" : "s"}`);
}

export function describeFields(fields: object = {}): string[] {
  return Object.entries(fields).flatMap(([name, value]) => {
    if (value === undefined || value === false) return [];
    if (value === true) return [name];
    if (!Array.isArray(value)) return [`${name} ${describe(value)}`];
    if (value.length === 0) return [`no ${name}`];
    const more = value.length > MOST_LISTED ? ` and ${value.length - MOST_LISTED} more` : "";
    return [`${name} ${value.slice(0, MOST_LISTED).map(describe).join(" ")}${more}`];
  });
}

function describe(value: unknown): string {
  if (typeof value === "number") return String(+value.toPrecision(6));
  if (Array.isArray(value)) return `(${value.map(describe).join(", ")})`;
  return value instanceof Object ? `(${describeFields(value).join(", ")})` : String(value);
}
