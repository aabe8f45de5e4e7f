import { expect, test } from "vitest";
import { withRebinds } from "../../input/rebinding.ts";
import { PAD, schemeOn } from "../../input/scheme.ts";
import { BMX_CONTROLS } from "./controls.ts";

function bindingsWith(rebinds, device) {
  return Object.fromEntries(
    withRebinds(BMX_CONTROLS, rebinds).actions.map((each) => [each.id, each[device]]),
  );
}

test.each(["pedal", "checkpoint", "restart"])(
  "%s keeps a stored control that is the pump's default",
  (id) => {
    const stored = { [id]: { keys: ["Space"], pad: [PAD.south] } };
    expect(bindingsWith(stored, "keys")).toMatchObject({ [id]: ["Space"], pump: ["ArrowDown", "KeyS"] });
    expect(bindingsWith(stored, "pad")).toMatchObject({ [id]: [PAD.south], pump: [PAD.back] });
  },
);

test("with all its keys taken, the pump has one that is free", () => {
  const stored = { pedal: { keys: ["Space", "KeyT"] }, brake: { keys: ["ArrowDown", "KeyS"] } };
  expect(bindingsWith(stored, "keys").pump).toEqual(["KeyY"]);
});

test("only an air course has the pump, on any device", () => {
  const hasPump = (course) => JSON.stringify(schemeOn(BMX_CONTROLS, course)).includes("pump");
  expect([{}, { tune: "classic" }, { tune: "air" }].map(hasPump)).toEqual([false, false, true]);
});
