import fc from "fast-check";
import { expect, test } from "vitest";
import { rebind } from "../input/rebinding.ts";
import {
  backupOf,
  browserForEachTest,
  CONTROLS,
  newBrowser,
  openDeafTab,
  openTab,
  plant,
  reloaded,
} from "./browser.test-helper.ts";

browserForEachTest();

function bind({ settings, changeSettings }, mode, action, key) {
  const { rebinds } = rebind(CONTROLS[mode], settings.rebinds[mode] ?? {}, action, "keys", key);
  changeSettings({ rebinds: { ...settings.rebinds, [mode]: rebinds } });
}

const keysOf = ({ settings }, mode) =>
  Object.fromEntries(
    CONTROLS[mode].actions.map(({ id, keys }) => [id, settings.rebinds[mode]?.[id]?.keys ?? keys]),
  );

/** A backup from another browser, in which `change` was made. It leaves an empty browser behind. */
async function backupAfter(change) {
  const there = await openTab();
  change(there);
  const backup = await backupOf(there);
  newBrowser();
  return backup;
}

test("an import adds each binding and choice that is not set here, and changes none that is", async () => {
  const backup = await backupAfter((there) => {
    bind(there, "rover", "hop", "KeyH");
    bind(there, "bmx", "brake", "KeyJ");
    bind(there, "bmx", "pedal", "KeyK");
    there.changeSettings({ volume: 0.2, muted: true, choices: { hover: { bike: "scout", rivals: false } } });
    there.changeSettings({ keyNames: { KeyW: "Z" } });
  });
  const here = await openTab();
  bind(here, "bmx", "pedal", "KeyL");
  here.changeSettings({ volume: 0.8, choices: { hover: { bike: "stunt" } } });
  expect(await here.restore(backup)).toBe("Added 4 settings.");
  for (const tab of [here, await reloaded()]) {
    expect(tab.settings).toMatchObject({
      volume: 0.8,
      muted: true,
      choices: { hover: { bike: "stunt", rivals: false } },
    });
    expect(tab.settings.keyNames).toEqual({});
    expect([keysOf(tab, "bmx").pedal[0], keysOf(tab, "bmx").brake[0], keysOf(tab, "rover").hop[0]]).toEqual([
      "KeyL",
      "KeyJ",
      "KeyH",
    ]);
  }
});

test("two tabs that change one mode's bindings and choices at once keep both", async () => {
  const [one, two] = [await openDeafTab(), await openDeafTab()];
  bind(one, "bmx", "pedal", "KeyL");
  bind(two, "bmx", "brake", "KeyJ");
  one.changeSettings({ choices: { hover: { bike: "scout" } } });
  two.changeSettings({ choices: { hover: { rivals: false } } });
  const tab = await reloaded();
  expect([keysOf(tab, "bmx").pedal[0], keysOf(tab, "bmx").brake[0]]).toEqual(["KeyL", "KeyJ"]);
  expect(tab.settings.choices).toEqual({ hover: { bike: "scout", rivals: false } });
});

const actions = CONTROLS.rover.actions.map(({ id }) => id);
const someRebinds = fc.array(
  fc.tuple(
    fc.constantFrom(...actions),
    fc.constantFrom("KeyW", "KeyS", "KeyR", "KeyZ", "Space", "KeyJ", "KeyK"),
  ),
  { minLength: 1, maxLength: 4 },
);
const bindAll = (tab, list) => list.map(([action, key]) => bind(tab, "rover", action, key));

function expectNoClash(tab) {
  const keys = Object.values(keysOf(tab, "rover")).flat();
  expect(keys).toEqual([...new Set(keys)]);
}

test("an import never puts one key on two actions, or moves a binding made here", async () => {
  const property = fc.asyncProperty(someRebinds, someRebinds, async (mine, theirs) => {
    newBrowser();
    const backup = await backupAfter((there) => bindAll(there, theirs));
    const here = await openTab();
    bindAll(here, mine);
    const before = here.settings.rebinds;
    expect(before.rover).toHaveProperty(mine[0][0]);
    await here.restore(backup);
    expectNoClash(here);
    expect(here.settings.rebinds).toMatchObject(before);
  });
  await fc.assert(property, { seed: 3, numRuns: 60 });
});

test("two tabs that rebind at once never put one key on two actions", async () => {
  const property = fc.asyncProperty(someRebinds, someRebinds, async (first, second) => {
    newBrowser();
    const [one, two] = [await openDeafTab(), await openDeafTab()];
    bindAll(one, first);
    bindAll(two, second);
    expectNoClash(await reloaded());
  });
  await fc.assert(property, { seed: 4, numRuns: 60 });
});

test("a reset of one mode's controls is stored, and leaves the others", async () => {
  const tab = await openTab();
  bind(tab, "bmx", "pedal", "KeyL");
  bind(tab, "rover", "hop", "KeyH");
  tab.changeSettings({ rebinds: { ...tab.settings.rebinds, bmx: {} } });
  expect(Object.keys((await reloaded()).settings.rebinds)).toEqual(["rover"]);
});

test("a bad value costs no other, even in the same setting", async () => {
  const rebinds = { bmx: { pedal: { keys: 7 }, brake: { keys: ["KeyJ"] } } };
  await plant(
    Object.entries({ volume: "loud", rebinds }).map(([name, value]) => [
      `setting/${name}`,
      { format: 1, value },
    ]),
  );
  const { settings } = await openTab();
  expect([settings.volume, settings.rebinds]).toEqual([0.8, { bmx: { brake: { keys: ["KeyJ"] } } }]);
});
