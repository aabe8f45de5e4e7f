// Stored data must open whole in every later release. format-1.json was written once, and is never renewed.
import { expect, test } from "vitest";
import { browserForEachTest, flat, openTab, plant } from "./browser.test-helper.ts";
import { listDrafts } from "./drafts.ts";
import backup from "./format-1.json";
import { bestRun } from "./runs.ts";

browserForEachTest();

function expectWhole({ store, settings }) {
  const rebinds = { bmx: { pedal: { keys: ["KeyL"] } } };
  const choices = { hover: { bike: "scout", rivals: false } };
  expect(settings).toMatchObject({ muted: true, volume: 0.3, deadZone: 0.1, ghost: false, rebinds, choices });
  expect(bestRun(store, flat(5)).result.ticks).toBe(16);
  const { course } = flat(5).setup;
  expect(listDrafts(store)).toMatchObject([
    [expect.any(String), { course, run: { commands: { length: 16 } } }],
  ]);
}

test("a database in format 1, from rules 1, opens whole", async () => {
  await plant(Object.entries(backup.entries));
  expectWhole(await openTab());
});

test("a backup in format 1, from rules 1, imports whole", async () => {
  const saves = await openTab();
  expect(await saves.restore(backup)).toBe("Added 1 run, 1 draft and 7 settings.");
  expectWhole(saves);
});
