// A contest has a record in each measure, and each is kept with the run that set it.
import fc from "fast-check";
import { bmx, generatedCourse, play, recordReplay, verifyReplay } from "hangtime/modes";
import { expect, test } from "vitest";
import { survive } from "../../browser/survive.ts";
import {
  backupOf,
  browserForEachTest,
  flat,
  newBrowser,
  offer,
  openDeafTab,
  openTab,
  plant,
  recheck,
  reloaded,
  ride,
} from "./browser.test-helper.ts";
import { marksAt } from "./marks.ts";
import { recheckRuns } from "./recheck.ts";
import { DATABASE, revive } from "./released/contents.test-helper.ts";
import { bestMarks, bestRun, listRuns, medalOf, offerRun, openRun } from "./runs.ts";
import { keepSolution } from "./solutions.ts";

browserForEachTest();

const short = flat(200);
/** From the fastest to the slowest. */
const RIDES = [1, 0.9, 0.8, 0.7, 0.6, 0.5].map((throttle) => ride(short, throttle));
const timeOf = (i) => RIDES[i].result.ticks;
const finish = (store, i, marks) => offerRun(store, RIDES[i], { time: timeOf(i), ...marks });
const held = (store) => Object.fromEntries(listRuns(store).map(({ ticks, records }) => [ticks, records]));
const claimOf = ({ track, hashes, splits, ...claim }) => claim;

test("a best time and a best score each keep their run, until a run takes every record that it held", async () => {
  const { store } = await openTab();
  await finish(store, 3, { score: 500, air: 2 });
  await finish(store, 2, { score: 100, air: 1 });
  await finish(store, 4, { score: 400, air: 2 });
  expect(held(store)).toEqual({ [timeOf(2)]: ["time"], [timeOf(3)]: ["score", "air"] });
  await finish(store, 5, { score: 600, air: 1 });
  expect(held(store)).toEqual({ [timeOf(2)]: ["time"], [timeOf(3)]: ["air"], [timeOf(5)]: ["score"] });
  await finish(store, 1, { score: 600, air: 3 });
  expect(held((await reloaded()).store)).toEqual({ [timeOf(1)]: ["time", "score", "air"] });
});

test("the medal goes with the best time, and never to a slow run with a high score", async () => {
  const { store } = await openTab();
  await finish(store, 1, { score: 500 });
  await keepSolution(store, short, { ticks: timeOf(1), link: "" });
  await finish(store, 0, { score: 1 });
  await finish(store, 5, { score: 600 });
  const medals = Object.fromEntries(listRuns(store).map(({ ticks, medal }) => [ticks, medal]));
  expect(medals).toEqual({ [timeOf(0)]: "gold", [timeOf(5)]: undefined });
  expect(medalOf(store, short)).toBe("gold");
});

test("however finishes are shared among two tabs and an import, every record is the best of them all", async () => {
  const mark = fc.integer({ min: 1, max: 4 });
  const each = fc.record({ place: fc.nat(2), score: mark, air: mark, longestFlight: mark });
  const order = fc.shuffledSubarray([...RIDES.keys()], { minLength: 2 });
  async function holds(rides, all) {
    const finishes = rides.map((i, n) => ({ i, ...all[n] }));
    newBrowser();
    const elsewhere = await openTab();
    for (const { i, place, ...marks } of finishes) if (place === 2) await finish(elsewhere.store, i, marks);
    const backup = await backupOf(elsewhere);
    newBrowser();
    const tabs = [await openDeafTab(), await openDeafTab()];
    await Promise.all([
      ...finishes.map(({ i, place, ...marks }) => place < 2 && finish(tabs[place].store, i, marks)),
      tabs[0].restore(backup),
    ]);
    const most = (measure) => Math.max(...finishes.map((marks) => marks[measure]));
    expect(bestMarks((await reloaded()).store, short)).toEqual({
      time: timeOf(Math.min(...rides)),
      ...Object.fromEntries(["score", "air", "longestFlight"].map((measure) => [measure, most(measure)])),
    });
  }
  const marks = fc.array(each, { minLength: RIDES.length, maxLength: RIDES.length });
  await fc.assert(fc.asyncProperty(order, marks, holds), { seed: 1, numRuns: 20 });
});

test("a released player is credited with the score and the air of their stored runs", async () => {
  await plant(revive(DATABASE.stores.saves).filter(([, { value }]) => value.replay?.result.ticks === 3901));
  const tab = await openTab();
  const run = openRun(tab.store, listRuns(tab.store)[0].id);
  expect(bestMarks(tab.store, run)).toEqual({ time: 3901 });
  await recheck(tab);
  const { score, air, longestFlight } = bmx.summary(play(run));
  expect(air).toBeGreaterThan(1);
  expect(bestMarks((await reloaded()).store, run)).toEqual({
    time: 3901,
    score: score || undefined,
    air: expect.closeTo(air, 1),
    longestFlight: expect.closeTo(longestFlight, 1),
  });
});

const endless = { mode: bmx, setup: { course: generatedCourse(bmx, 0, "endless").course } };
const caught = recordReplay({ ...endless, inputs: [{ ticks: 9000 }] });
const further = recordReplay({ ...endless, commands: survive(endless.setup.course, 2400) });

test("on an endless course the further run is the better, it has no time, and a rewound one is no record", async () => {
  const { store } = await openTab();
  expect(further.result.ticks).toBeGreaterThan(caught.result.ticks);
  await offer(store, { ...further, practice: true });
  expect(listRuns(store)).toEqual([]);
  for (const run of [caught, further, caught]) await offer(store, run);
  expect(bestRun(store, endless).result).toEqual(further.result);
  expect(listRuns(store)).toHaveLength(1);
  const { time, distance } = bestMarks(store, endless);
  expect([time, distance]).toEqual([undefined, expect.closeTo(bmx.summary(play(further)).distance, 1)]);
});

const far = flat(50_000);
const long = recordReplay({ ...far, inputs: [{ ticks: 90_000, throttle: 1 }] });

test("a long run is saved as its link on the line, can be watched and exported at once, and gets its track later", async () => {
  await offer((await openTab()).store, claimOf(long));
  const tab = await reloaded();
  const { store } = tab;
  expect([bestMarks(store, far).time, bestRun(store, far)]).toEqual([long.result.ticks, undefined]);
  expect(verifyReplay(openRun(store, listRuns(store)[0].id)).departure).toBeUndefined();
  const backup = await backupOf(tab);
  newBrowser();
  const other = await openTab();
  expect(await other.restore(backup)).toBe("Added 1 run.");
  expect(await recheck(other)).toBe(1);
  expect(bestRun(other.store, far).track).toEqual(long.track);
  expect(listRuns(other.store)[0].marks).toEqual(marksAt(bmx, play(long)));
});

test("where no worker can start, a long run still gets its ghost", async () => {
  const { store } = await openTab();
  const worker = { postMessage: () => setTimeout(() => worker.onerror()), terminate() {} };
  recheckRuns(store, () => worker);
  await offer(store, claimOf(long));
  await expect.poll(() => bestRun(store, far)?.track).toEqual(long.track);
});
