import { removeComponent, removeEntity } from "bitecs";
import { describe, expect, test } from "vitest";
import { lib } from "./host.test-helper.ts";
import { KINDS, yard } from "./obstacles/yard.test-helper.ts";

describe.each(KINDS)("%s", (kind) => {
  test.each([`place${kind}`, "readPose", "setControls"])("%s refuses what is no vehicle", (name) => {
    const game = yard(kind, { frame: lib.createFrame() });
    const call = (entity) => () => lib[name](game.context, entity, name === "readPose" ? 1 : {});
    const vehicle = game.spawn();
    removeComponent(game.world, vehicle, game[kind]);
    expect(call(vehicle)).not.toThrow();
    removeEntity(game.world, vehicle);
    expect(call(vehicle)).toThrow(`Entity 1 is not one of these vehicles. Give one from spawn${kind}`);
    expect(game.add({ kind: "can", x: 5 })).toBe(vehicle);
    expect(call(vehicle)).toThrow("is not one of these vehicles");
    expect(game.Transform.x[vehicle]).toBe(5);
  });

  test("an emit that is no function is refused before any event", () => {
    expect(() => yard(kind, { emit: [] })).toThrow("Give emit as a function");
  });
});

test("setControls lets go of what is left out, and writes nothing if it refuses", () => {
  const { context, Controls, spawn } = yard("Rover");
  const rover = spawn();
  lib.setControls(context, rover, { throttle: 1, steer: 0.5 });
  lib.setControls(context, rover, { steer: -0.5, hop: true });
  expect(() => lib.setControls(context, rover, { throtle: 1 })).toThrow('"throtle" is not a control');
  expect(() => lib.setControls(context, rover, { throttle: 1, steer: Number.NaN })).toThrow("steer is NaN");
  expect([Controls.throttle[rover], Controls.steer[rover], Controls.hop[rover]]).toEqual([0, -0.5, 1]);
});
