// Runs a vehicle's systems with one stat, control or event corrupted, and expects the law that guards it to break.
import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { createControls } from "hangtime/vehicles";
import { describe, expect, test } from "vitest";
import { checkLaw } from "./check.ts";
import { Breach, Untested } from "./law.ts";

/** The one law whose name begins with `start`. */
export function lawNamed(laws, start) {
  const named = laws.filter(({ name }) => name.startsWith(start));
  if (named.length !== 1) throw new Error(`${named.length} laws begin "${start}".`);
  return named[0];
}

/** Whether the law breaks within its default runs. It skips the shrinking and the report, which take the time. */
export function isBroken(law) {
  const holds = fc.property(law.trials, (trial) => {
    try {
      law.check(trial);
    } catch (error) {
      if (!(error instanceof Untested)) throw error;
    }
  });
  const { errorInstance } = fc.check(holds, { seed: 1, numRuns: law.runs ?? 100, endOnFailure: true });
  // A RangeError is the library refusing what it finds. Any other error is a fault in the law.
  if (errorInstance && !(errorInstance instanceof Breach || errorInstance instanceof RangeError))
    throw errorInstance;
  return Boolean(errorInstance);
}

const OUT = {
  reversed: (value) => -value,
  "10% high": (value) => 1.1 * value,
  "10% low": (value) => 0.9 * value,
};

/** A stat is ignored if either end of its range serves in its place. One that is 0 can only be switched on. */
function statFaults({ min, max }, value, store, name) {
  const changes = value === 0 ? { "switched on": () => Math.min(0.1, max) } : OUT;
  return Object.entries({ ...changes, "at its least": () => min, "at its most": () => max })
    .filter(([, change]) => change(value) !== value)
    .map(([fault, change]) => {
      const spawn = ({ components }, vehicle) => {
        components[store][name][vehicle] = change(components[store][name][vehicle]);
      };
      return [fault, { spawn }];
    });
}

function controlFaults(name) {
  const isAxis = ["throttle", "steer", "lean"].includes(name);
  const changes = { ignored: () => 0, ...(isAxis ? OUT : { reversed: (value) => 1 - value }) };
  return Object.entries(changes).map(([fault, change]) => {
    const Corrupt =
      ({ components: { Controls } }) =>
      () =>
        Controls[name].set(Controls[name].map(change));
    return [fault, { before: [Corrupt] }];
  });
}

/** A subject whose events of one type are each replaced by the list that `change` gives. */
function changingEvents(type, change) {
  const Corrupt = (context) => {
    const { emit } = context;
    context.emit = (event) =>
      (event.type === type ? change(event) : [event]).forEach((each) => void emit(each));
    return () => {};
  };
  return { before: [Corrupt] };
}

/** `sample` has a value for each field that the event was seen with. */
function eventFaults(type, { type: _, tick, entity, ...sample }) {
  const fieldFaults = Object.entries(sample).flatMap(([field, seen]) => {
    // A number that is always 0 cannot be 10% out.
    if (seen === 0) return [[`with ${field} 1`, (event) => [{ ...event, [field]: 1 }]]];
    const wrong = (value) =>
      Array.isArray(value) ? [...value, "more"] : typeof value === "boolean" ? !value : undefined;
    return Object.entries(typeof seen === "number" ? OUT : { wrong }).map(([fault, change]) => [
      `with ${field} ${fault}`,
      (event) => [{ ...event, [field]: change(event[field]) }],
    ]);
  });
  const others = [
    ["dropped", () => []],
    ["doubled", (event) => [event, event]],
    ["of another entity", (event) => [{ ...event, entity: event.entity + 1 }]],
  ];
  return [...others, ...fieldFaults].map(([fault, change]) => [fault, changingEvents(type, change)]);
}

/** Types are gone at run time, so they are read from the source. */
function eventTypesIn(folder) {
  const root = new URL("../../vehicles/src/", import.meta.url);
  const isSource = new RegExp(`^(${folder}|obstacles)\\b[^.]+\\.ts$`);
  const files = readdirSync(root, { recursive: true }).filter((file) => isSource.test(file));
  const source = files.map((file) => readFileSync(new URL(file, root), "utf8")).join("");
  return [...new Set(Array.from(source.matchAll(/\btype: "(\w+)"/g), ([, type]) => type))];
}

/**
 * `stats`, `controls` and `events` give the start of the name of the law that guards each, or a list of laws that
 * do so between them. Null says that the vehicle's systems never read it. `tunes` are subjects by name, and a tune
 * is excused a fault only if it skips that law. `harmless` names, by stat, a fault that changes no result.
 */
export function testFaults({ laws, folder, store, table, tunes, stats, controls, events, harmless = {} }) {
  test("every stat, control and event has a law that guards it", () => {
    const names = (guards) => Object.keys(guards).sort();
    expect(names(stats)).toEqual(names(table));
    expect(names(controls)).toEqual(names(createControls(1)));
    expect(names(events)).toEqual(expect.arrayContaining(eventTypesIn(folder)));
  });

  const guardsOf = (subject, starts) => {
    const all = laws(subject);
    return [starts].flat().map((start) => lawNamed(all, start));
  };

  function mustCatch(starts, faultsFor) {
    const judged = Object.entries(tunes).filter(([, tune]) =>
      guardsOf(tune, starts).some((law) => !law.skip),
    );
    expect(judged, "the tunes that do not skip its law").not.toEqual([]);
    const missed = judged.flatMap(([tuneName, tune]) => {
      const breaks = (fault) =>
        guardsOf({ ...tune, ...fault }, starts).some((law) => !law.skip && isBroken(law));
      return faultsFor(tune, breaks).flatMap(([name, fault]) =>
        breaks(fault) ? [] : [`${tuneName}: ${name}`],
      );
    });
    expect(missed).toEqual([]);
  }

  const read = (guards) => Object.entries(guards).filter(([, starts]) => starts !== null);

  describe("a law breaks if the systems have one thing wrong", () => {
    test.each(read(stats))("the stat %s", (name, starts) =>
      mustCatch(starts, (tune) =>
        statFaults(table[name], tune.stats?.[name] ?? table[name].default, store, name).filter(
          ([fault]) => fault !== harmless[name],
        ),
      ),
    );

    test.each(read(controls))("the control %s", (name, starts) =>
      mustCatch(starts, () => controlFaults(name)),
    );

    test.each(read(events))("the event %s", (type, starts) =>
      mustCatch(starts, (_, breaks) => {
        const sample = {};
        function note(event) {
          for (const field in event) sample[field] ||= event[field];
          return [event];
        }
        expect(breaks(changingEvents(type, note))).toBe(false);
        return eventFaults(type, sample);
      }),
    );
  });
}

/** Every trial of every law must run on the stats that the subject gave. */
export function testTuneIsKept(laws, stats) {
  test("no law overwrites the subject's tune", () => {
    for (const { name, trials } of laws({ stats }).filter(({ skip }) => !skip)) {
      for (const trial of fc.sample(trials, { seed: 1, numRuns: 5 })) {
        const scenarios = Object.values(trial).filter((part) => part?.course);
        for (const scenario of scenarios) expect(scenario.stats, name).toMatchObject(stats);
      }
    }
  });
}

/** Each law that is not skipped by its tune must hold. At its default runs it must be put to the test, too. */
export function testHolds(laws, options = {}) {
  const onSkip = (reason) => expect(options.runs, reason).toBeDefined();
  for (const law of laws.filter(({ skip }) => !skip))
    test(law.name, () => checkLaw(law, { ...options, onSkip }));
}
