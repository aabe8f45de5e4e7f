// Poses, as three.js itself turns and projects them.
import { Object3D, PerspectiveCamera, Vector3 } from "three";
import { describe, expect, test } from "vitest";
import { host, lib } from "../host.test-helper.ts";

function scene(kind, terrain, start, frame = { handed: "right" }) {
  const game = host(kind, { terrain: { terrain, frame: lib.createFrame(frame) } });
  const entity = game.spawn(start);
  game.Controls.hop[entity] = 0;
  function model(blend = 1) {
    const pose = lib.readPose(game.context, entity, blend);
    const object = new Object3D();
    object.position.copy(pose.position);
    object.quaternion.copy(pose.quaternion);
    object.updateMatrixWorld();
    return object;
  }
  return { ...game, entity, model };
}

const axisOf = (model, ...axis) => new Vector3(...axis).applyQuaternion(model.quaternion);

function chaseCamera(model) {
  const camera = new PerspectiveCamera();
  camera.position.copy(model.localToWorld(new Vector3(0, 3, -8)));
  camera.lookAt(model.position);
  camera.updateMatrixWorld();
  return camera;
}

describe.each(["Rover", "Hover"])("%s", (kind) => {
  test.each([0, 2, -1])(
    "from a heading of %d, steering right goes right on screen, nose first",
    (heading) => {
      for (const drift of [0, 1]) {
        const { model, run, Controls, entity } = scene(kind, () => 0, { heading });
        const camera = chaseCamera(model());
        expect(
          axisOf(model(), 0, 0, 1).angleTo(new Vector3(Math.sin(heading), 0, Math.cos(heading))),
        ).toBeCloseTo(0);
        Controls.steer[entity] = 1;
        Controls.drift[entity] = drift;
        run(40);
        expect(model().position.project(camera).x).toBeGreaterThan(0.05);
        expect(axisOf(model(), 0, 0, 1).transformDirection(camera.matrixWorldInverse).x).toBeGreaterThan(0.1);
      }
    },
  );

  test.each([1, -1])("with y up times %d, the model's top is square to a slope at any heading", (up) => {
    for (const heading of [0, 1, 2.5, -2]) {
      const frame = { handed: "right", yDown: up < 0, scale: 3 };
      const { model } = scene(kind, (x, z) => 0.2 * x - 0.3 * z, { x: 5, z: 7, heading }, frame);
      expect(axisOf(model(), 0, 1, 0).angleTo(new Vector3(-0.2, 1, 0.3))).toBeLessThan(0.01);
    }
  });

  test("a positive roll lowers the side that is on the right of the screen", () => {
    const { model, context, entity } = scene(kind, (x) => 0.2 * x, {});
    const low = model().localToWorld(new Vector3(-1, 0, 0));
    expect(low.y).toBeLessThan(model().position.y);
    expect(low.project(chaseCamera(model())).x).toBeGreaterThan(0);
    expect(lib.readPose(context, entity).roll).toBeGreaterThan(0.19);
  });

  test("between steps it turns the short way, as three.js's slerp does, where the heading wraps", () => {
    const { model, run, Controls, Transform, entity } = scene(kind, () => 0, { heading: 3 });
    Controls.steer[entity] = -1;
    for (let i = 0; i < 60 && Transform.heading[entity] > 0; i++) run(1);
    expect(Transform.heading[entity]).toBeLessThan(-3);
    const [start, end] = [model(0).quaternion, model(1).quaternion];
    expect(model(0.5).quaternion.angleTo(start.slerp(end, 0.5))).toBeLessThan(1e-4);
  });
});

test("a BMX's nose points along +x and up its slope", () => {
  const { model } = scene("Bmx", (x) => x / 2, { x: 10 });
  expect(axisOf(model(), 0, 0, 1).angleTo(new Vector3(2, 1, 0))).toBeCloseTo(0);
  expect(axisOf(model(), 0, 1, 0).angleTo(new Vector3(-1, 2, 0))).toBeCloseTo(0);
});

test("a flying rover that is steered right drops its right side, and lands a roll to the right", () => {
  const stats = { ...lib.ROVER_AIR, hopSpeed: 6, landingTolerance: 3 };
  const { model, run, Controls, Transform, entity, events } = scene("Rover", () => 0, { stats });
  const camera = chaseCamera(model());
  Controls.hop[entity] = 1;
  run(2);
  Controls.hop[entity] = Controls.throttle[entity] = 0;
  Controls.steer[entity] = Controls.drift[entity] = 1;
  run(10);
  expect(axisOf(model(), 0, 1, 0).transformDirection(camera.matrixWorldInverse).x).toBeGreaterThan(0.1);
  for (let i = 0; i < 300 && Math.abs(Transform.roll[entity]) < 6; i++) run(1);
  Controls.steer[entity] = Controls.drift[entity] = 0;
  run(600);
  expect(events.find(({ type }) => type === "land")).toMatchObject({ rolls: 1 });
});
