import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { createBmxRun, createHoverRun, createRoverRun } from "hangtime/modes";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { toy } from "../engine/toy.test-helper.ts";
import {
  Breach,
  checkLaw,
  checkSync,
  defineLaw,
  eachTick,
  engineLaws,
  mustBeWithin,
  tracePath,
} from "../index.ts";

const pages = mkdtempSync(join(tmpdir(), "hangtime-pages-"));
afterAll(() => rmSync(pages, { recursive: true }));

const lawOf = (check, name = "a law") => defineLaw(name, fc.constant(0), check);

function failureOf(law, options = {}) {
  try {
    checkLaw(law, { pages, ...options });
  } catch (error) {
    return error;
  }
  throw new Error("The law held.");
}

/** Each `data-NAME` attribute on the page, parsed. */
const dataOn = (page, name) =>
  Array.from(page.matchAll(new RegExp(`data-${name}="([^"]*)"`, "g")), ([, json]) =>
    JSON.parse(json.replaceAll("&#34;", '"')),
  );

const FLAT = [
  [-10, 0],
  [10, 0],
];

test.each([2, 3])(
  "an engine's failure in %iD is written to the file that the message names, and loads nothing",
  (dimensions) => {
    const { message, page, cause } = failureOf(engineLaws(toy(dimensions, "no sweep"))[1]);
    expect(readFileSync(/^See it: (.*)/m.exec(message)[1], "utf8")).toBe(page);
    expect(page).not.toMatch(/https?:|src=|url\(|NaN|Infinity|[">]undefined/);
    expect(dataOn(page, "poses")).toHaveLength(dimensions - 1);
    expect(page).toContain(`value="${cause.tick}"`);
    const [broken] = dataOn(page, "values");
    expect(broken.find(([, depth]) => depth > 0.01)[0]).toBe(cause.tick);
  },
);

test.each([
  ["bmx", createBmxRun, { ground: FLAT }, "RideSystem"],
  ["rover", createRoverRun, {}, "RoverDriveSystem"],
  ["hover", createHoverRun, {}, "HoverSystem"],
])(
  "the %s page shows the path of the host's system, and not Hangtime's",
  (mode, createRun, course, system) => {
    const Rocket =
      ({ components: { Transform } }) =>
      () =>
        Transform.y.set(Transform.y.map((y) => y + 3));
    const law = lawOf(() => {
      const run = createRun({ course: { mode, ...course } }, { systems: { [system]: Rocket } });
      for (const _ of [1, 2])
        for (const tick of eachTick(run, [{ ticks: 2 }])) if (tick === 4) throw new Breach(tick, "up.");
    });
    const [heights] = dataOn(failureOf(law).page, "values");
    expect(heights.map(([tick, height]) => [tick, Math.round(height - heights[0][1])])).toEqual(
      [0, 1, 2, 3, 4].map((tick) => [tick, 3 * tick]),
    );
  },
);

test("the sync test plots how much of the restored world differs", () => {
  const RiderSystem = ({ components: { Bmx } }) => {
    let ticks = 0;
    return () => ++ticks > 3 && Bmx.speed.fill(50);
  };
  const create = () => createBmxRun({ course: { mode: "bmx", ground: FLAT } }, { systems: { RiderSystem } });
  const [differing] = dataOn(failureOf(lawOf(() => checkSync(create, [{ ticks: 5 }]))).page, "values");
  expect(differing.map(([, count]) => count > 0)).toEqual([false, false, false, true, true]);
});

test("a law's words stay text, in the page and in its file's name", () => {
  const words = `../</script><img x="'&`;
  const law = defineLaw(words, fc.constant(words), () => {
    tracePath({ ground: FLAT, props: [{ name: words, circle: [0, 0, 1] }] }, words)(0, { x: 0, y: 1 });
    mustBeWithin(0, words, 1, { max: 0 });
  });
  const { page } = failureOf(law);
  expect(page).not.toContain("<img");
  expect(page.match(/<\/script>/g)).toHaveLength(1);
  expect(readdirSync(pages)).toContainEqual(expect.stringMatching(/^script-img-x-\w{8}\.html$/));
});

test("a long run makes a small page, which keeps every tick near the breach", () => {
  const { page } = failureOf(
    lawOf(() => {
      const trace = tracePath({ ground: FLAT });
      for (let tick = 0; tick <= 50_000; tick++) trace(tick, { x: tick, y: 1 });
      throw new Breach(30_001, "too far.");
    }),
  );
  expect(page.length).toBeLessThan(400_000);
  expect(dataOn(page, "poses")[0].map(([tick]) => tick)).toEqual(
    expect.arrayContaining([0, 30_000, 30_001, 30_002, 50_000]),
  );
});

test("a run that stops being finite is drawn as far as it can be", () => {
  const { page } = failureOf(engineLaws(toy(3, "a root of a negative"))[0]);
  expect(page.replace(/data-values="[^"]*"/g, "")).not.toMatch(/NaN|Infinity/);
});

test("a law that is broken is reported, whatever becomes of its page", () => {
  const broken = lawOf(() => mustBeWithin(3, "the speed", 2, { min: 0, max: 1 }));
  const messageOf = (law, options) => failureOf(law, options).message;
  writeFileSync(join(pages, "file"), "");
  expect(messageOf(broken, { pages: join(pages, "file") })).toMatch(
    /at least 0 and at most 1.*could not be written.*EEXIST/s,
  );
  expect(messageOf(broken, { pages: false })).not.toMatch(/page|See it/);
  expect(messageOf(lawOf(() => JSON.parse("{")))).toMatch(/SyntaxError.*no page. For one, call tracePath/s);
  let isFirst = true;
  const flaky = lawOf(() => {
    if (!isFirst) return;
    isFirst = false;
    throw new Breach(1, "once.");
  });
  expect(messageOf(flaky)).toMatch(/once.*no page, since the case threw nothing/s);
});

test("with no Node, the page is on the error", () => {
  const law = lawOf(() => mustBeWithin(3, "the speed", 2, { max: 1 }));
  onTestFinished(() => vi.unstubAllGlobals());
  vi.stubGlobal("process", undefined);
  const { message, page } = failureOf(law);
  vi.unstubAllGlobals();
  expect([message, page]).toEqual([
    expect.stringContaining("this error's `page`"),
    expect.stringMatching(/^<!doctype/),
  ]);
});
