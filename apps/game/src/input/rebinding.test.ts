import fc from "fast-check";
import { expect, test } from "vitest";
import { controlName } from "./labels.ts";
import { player, scheme } from "./player.test-helper.ts";
import { rebind, withRebinds } from "./rebinding.ts";
import { findAction, PAD } from "./scheme.ts";

/** Each action's keys after some changes, each of which is an action and a key. */
function keysAfter(...changes) {
  const rebinds = changes.reduce((soFar, [id, code]) => rebind(scheme, soFar, id, "keys", code).rebinds, {});
  return Object.fromEntries(withRebinds(scheme, rebinds).actions.map(({ id, keys }) => [id, keys.join(" ")]));
}

test("a new binding replaces the first, and hints follow", () => {
  expect(keysAfter(["go", "KeyI"])).toMatchObject({ go: "KeyI ArrowUp", stop: "KeyS", hop: "Space" });
  const rebound = withRebinds(scheme, rebind(scheme, {}, "go", "pad", PAD.west).rebinds);
  expect(controlName(rebound, findAction(rebound, "go"), { ...player().controls, inHand: "pad" })).toBe("X");
});

test("a driving action that loses its only key gets the freed one", () => {
  expect(keysAfter(["hop", "ArrowUp"])).toMatchObject({ go: "KeyW", hop: "ArrowUp" });
  expect(keysAfter(["hop", "KeyS"])).toMatchObject({ stop: "Space", hop: "KeyS" });
  expect(rebind(scheme, {}, "hop", "keys", "KeyS").displaced).toBe("stop");
});

test("Retry goes to a spare key, or back to its own, and never to one that was in use", () => {
  expect(keysAfter(["hop", "KeyR"])).toMatchObject({ hop: "KeyR", restart: "KeyT" });
  expect(keysAfter(["rewind", "KeyR"])).toMatchObject({ rewind: "KeyR", restart: "KeyT" });
  expect(keysAfter(["restart", "KeyX"], ["hop", "KeyX"])).toMatchObject({ restart: "KeyR" });
});

test("Pause on a pad goes to a spare button", () => {
  expect(rebind(scheme, {}, "hop", "pad", PAD.start).rebinds.pause.pad).toEqual([PAD.back]);
});

test("Esc pauses whatever is bound or stored", () => {
  expect(keysAfter(["pause", "KeyX"]).pause).toBe("Escape KeyX");
  expect(keysAfter(["hop", "KeyP"]).pause).toBe("Escape");
  const stored = withRebinds(scheme, { pause: { keys: ["KeyX"] }, hop: { keys: ["Escape", "KeyH"] } });
  expect(["pause", "hop"].map((id) => findAction(stored, id).keys)).toEqual([["Escape", "KeyX"], ["KeyH"]]);
});

test("where merged changes put Retry on a driving key, the key drives", () => {
  expect(findAction(withRebinds(scheme, { hop: { keys: ["KeyR"] } }), "restart").keys).toEqual([]);
});

test("after any changes every action has a key of its own, and Retry never has one that it was not given", () => {
  const change = fc.tuple(
    fc.constantFrom("go", "stop", "hop", "rewind", "pause"),
    fc.constantFrom("KeyW", "KeyS", "Space", "ArrowUp", "KeyR", "KeyZ", "KeyP", "KeyT"),
  );
  const holds = (changes) => {
    const [before, after] = [keysAfter(...changes.slice(0, -1)), keysAfter(...changes)];
    const keys = Object.values(after).join(" ").split(" ");
    expect(keys).not.toContain("");
    expect(new Set(keys).size).toBe(keys.length);
    expect(Object.values({ ...before, restart: "" }).join(" ")).not.toContain(after.restart);
  };
  fc.assert(fc.property(fc.array(change, { minLength: 1, maxLength: 8 }), holds), { seed: 1, numRuns: 300 });
});
