import { createColumns, RiderSystem } from "hangtime/vehicles";
import { expect, test } from "vitest";
import { isBroken } from "./faults.test-helper.ts";
import { bmxLaws, hoverLaws, roverLaws } from "./index.ts";

const BIKE = 1;
const restoring = (laws) => laws.find(({ name }) => name.startsWith("restore-then-step"));

/** Pedalling tires the rider, who then pedals more weakly. */
const tiring = (staminaOf) => (context) => {
  const [{ Controls }, left] = [context.components, staminaOf(context)];
  return (dt) => {
    left[BIKE] /= 1 + Math.abs(Controls.throttle[BIKE]) * dt;
    Controls.throttle[BIKE] *= left[BIKE];
  };
};

test("a rider with stamina passes restore-then-step, if the stamina is in the subject's components", () => {
  const inComponent = {
    components: (capacity) => ({ Stamina: createColumns(capacity, ["left"]) }),
    spawn: ({ components }, bike) => (components.Stamina.left[bike] = 1),
    systems: { RiderSystem: [tiring(({ components }) => components.Stamina.left), RiderSystem] },
  };
  expect(isBroken(restoring(bmxLaws(inComponent)))).toBe(false);
  expect(isBroken(restoring(bmxLaws({ before: [tiring(() => [1, 1])] })))).toBe(true);
});

test.each([bmxLaws, roverLaws, hoverLaws])("%o restores a subject's state", (laws) => {
  const state = () => ({ stamina: Float64Array.of(1, 1) });
  const breaks = (subject) => isBroken({ ...restoring(laws(subject)), runs: 8 });
  expect(breaks({ state, before: [tiring(({ stamina }) => stamina)] })).toBe(false);
  expect(breaks({ before: [tiring(() => state().stamina)] })).toBe(true);
});

test.each([bmxLaws, roverLaws, hoverLaws])("%o refuses a subject that cannot run, once", (laws) => {
  expect(() => laws({ systems: { RidersSystem: RiderSystem } })).toThrow(/"RidersSystem" is not one of/);
  expect(() => laws({ components: () => ({ Transform: {} }) })).toThrow(/may not be named "Transform"/);
  expect(() => laws({ state: () => ({ wind: 0 }) })).toThrow(/typed array/);
});
