import { quat } from "gl-matrix";
import type { RoverRun } from "hangtime/modes";
import { GHOST, PLAYER, rivalColour } from "../../render/colour.ts";
import type { Point3 } from "../../render/perspective.ts";
import { localToWorld } from "../../render/transform.ts";
import { moved } from "../../render/world/facets.ts";
import { createModel, rotationOf } from "../../render/world/model.ts";
import type { World } from "../../render/world/world.ts";
import type { Frame, Placement } from "../view.ts";
import { BUGGY, bodyFacets, CORNERS, paintworkFacets, strutFacets, WHEEL, wheelFacets } from "./buggy.ts";
import { type Pose, turnedAboutMiddle } from "./pose.ts";

/** Draws each rover of the field, given their poses in its order, and the ghost. */
export function createRovers(
  world: World,
  { field }: RoverRun,
  followed: number,
): (poses: Pose[], frame: Frame) => void {
  const shapes = [bodyFacets(), paintworkFacets(), wheelFacets(), strutFacets()];
  const wheels = CORNERS.flatMap(({ side, end }) =>
    moved(shapes[2], { x: side * WHEEL.track, y: WHEEL.radius, z: end * WHEEL.base }),
  );
  const spectre = [...shapes[0], ...shapes[1], ...wheels].map((facet) => ({
    ...facet,
    colour: 0xffffff,
    glows: true,
  }));
  const models = [...shapes, spectre].map((facets) => createModel(world, facets));
  const [body, paintwork, wheel, strut, faint] = models;
  faint.alpha = 0.3;

  function join(from: Point3, to: Point3): void {
    const [x, y, z] = [to.x - from.x, to.y - from.y, to.z - from.z];
    strut.add({
      ...from,
      heading: Math.atan2(x, z),
      pitch: Math.atan2(y, Math.hypot(x, z)),
      scale: [1, 1, Math.hypot(x, y, z)],
    });
  }

  function draw(pose: Pose, tint: number): void {
    const [onChassis, onBody] = [localToWorld(pose.chassis), localToWorld(pose.body)];
    body.add(pose.body);
    paintwork.add({ ...pose.body, tint });
    for (const [i, { side, end }] of CORNERS.entries()) {
      const hub = onChassis(side * WHEEL.track, WHEEL.radius + pose.travel[i], end * WHEEL.base);
      const rotation = rotationOf(pose.chassis);
      quat.rotateX(rotation, quat.rotateY(rotation, rotation, end > 0 ? pose.lock : 0), pose.rolled);
      wheel.add({ ...hub, rotation });
      join(onBody(side * 0.62, 1.05, end * (WHEEL.base + 0.2)), hub);
      join(onBody(side * 0.15, 0.55, end * WHEEL.base), hub);
    }
  }

  return (poses, { ghost }) => {
    for (const model of models) model.clear();
    const own = poses[field.indexOf(followed)];
    for (const [i, pose] of poses.entries()) {
      if (pose === own) draw(pose, PLAYER);
      else if (hides(pose.chassis, own.chassis)) faint.add({ ...pose.chassis, tint: rivalColour(i) });
      else draw(pose, rivalColour(i));
    }
    if (ghost) faint.add({ ...turnedAboutMiddle(ghost.placement), tint: GHOST });
  };
}

/** Rovers pass through each other. One that is level with the followed one, or just behind it, is drawn as faintly as a ghost. */
function hides(other: Placement, { x, z, heading }: Placement): boolean {
  const [east, north] = [other.x - x, other.z - z];
  const ahead = east * Math.sin(heading) + north * Math.cos(heading);
  const aside = east * Math.cos(heading) - north * Math.sin(heading);
  return Math.abs(aside) < 1.5 * BUGGY.radius && ahead < BUGGY.radius && ahead > -6 * BUGGY.radius;
}
