import type { Placement, RoverRun } from "hangtime/modes";
import { clamp, type Route, routeObjectsNear, roverGroundSpeed } from "hangtime/vehicles";
import { Container } from "pixi.js";
import { createBatch, redraw } from "../../render/batch.ts";
import type { Box } from "../../render/box.ts";
import { rivalColour } from "../../render/colour.ts";
import { boxOfCylinder, cameraMatrix } from "../../render/perspective.ts";
import { createShake } from "../../render/shake.ts";
import type { Frame, Scene } from "../view.ts";
import { createAnimation, restingPose } from "./animation.ts";
import { BUGGY, buildBuggy } from "./buggy.ts";
import { createChase, SKY_SHARE } from "./camera.ts";
import { drawCans } from "./cans.ts";
import { createEffects } from "./effects.ts";
import { drawLandingRing, drawShadow, isAiming, landingSpot, RING } from "./landing-ring.ts";
import { PAINTWORK, paintworkIn } from "./lighting.ts";
import { createModel, curved, rebuild, viewFrom } from "./model.ts";
import { onGround } from "./primitives.ts";
import { regionOf } from "./regions.ts";
import { createScenery } from "./scenery.ts";
import { drawSky } from "./sky.ts";

/** A field is this many craters, more than a chain has, in a square whose middle is ahead of the rover (m). */
const FIELD = { craters: 7, ahead: 24, reach: 36 };
/** Another rover is drawn from just behind the camera to the horizon (m). */
const SIGHT = { behind: 40, ahead: 330 };

export function createRoverScene(run: RoverRun, followed: number): Scene<RoverRun> {
  const { stores, site } = run;
  const sky = createBatch();
  const scenery = createScenery(run);
  const region = regionOf(run.course);
  for (const { mesh } of [...scenery.ground, ...scenery.props]) mesh.tint = region.tint;
  const aim = createChase();
  const rovers = run.field.map((entity, index) => ({
    entity,
    livery: entity === followed ? PAINTWORK : paintworkIn(rivalColour(index)),
    animation: createAnimation(run, entity),
    effects: createEffects(run, entity),
  }));
  const live = { paint: createModel("paint"), bodies: createModel("vehicle"), air: createModel("paint") };
  const [rivals, ghost] = [createModel("vehicle"), createModel("ghost")];
  ghost.mesh.alpha = 0.4;
  const models = [...scenery.ground, live.paint, ...scenery.props, rivals, live.bodies, ghost, live.air];
  const world = new Container({ children: models.map(({ mesh }) => mesh) });
  const shake = createShake();
  let skySize = "";

  return {
    root: new Container({ children: [sky.mesh, world] }),
    onEvent(event): void {
      const rover = rovers.find(({ entity }) => entity === event.entity);
      rover?.animation.onEvent(event);
      rover?.effects.onEvent(event);
      if (event.entity !== followed) return;
      if (event.type === "stall") shake.jolt(9);
      if (event.type === "land") shake.jolt(3);
    },
    draw(frame: Frame): Box[] {
      const { width, height, seconds, time } = frame;
      const placement = frame.placementOf(followed);
      const { camera, horizon } = aim(frame, {
        ...placement,
        floor: site.terrain.heightAt(placement.x, placement.z),
        speed: roverGroundSpeed(stores, followed),
        airborne: stores.Airborne.on[followed] === 1,
        hemmedIn: isFieldAhead(site.route, placement),
      });
      world.position.copyFrom(shake.offset(frame));

      if (skySize !== `${width} ${height}`)
        redraw(sky, () => drawSky(sky, width, SKY_SHARE * height, region));
      skySize = `${width} ${height}`;
      const slide = clamp(camera.focal * camera.heading, -width / 3, width / 3);
      sky.mesh.position.set(width / 2 - slide, horizon);
      scenery.showFrom(camera);

      const landing = landingSpot(run, followed, placement);
      const isGuided = !frame.behindMenu && isAiming(run, followed);
      rebuild([...Object.values(live), rivals, ghost], placement, () => {
        drawCans(live, run, followed, placement, frame.reducedMotion ? 0 : time);
        for (const { entity, livery, animation, effects } of rovers) {
          const own = frame.placementOf(entity);
          const pose = animation.pose(own, seconds);
          effects.update(pose, seconds);
          if (own.z < placement.z - SIGHT.behind || own.z > placement.z + SIGHT.ahead) continue;
          effects.drawTracks(live.paint);
          drawShadow(live.paint, run, entity, own, entity === followed ? landing : own);
          const other = hides(own, placement) ? ghost : rivals;
          buildBuggy(entity === followed ? live.bodies : other, pose, livery);
          effects.drawDust(live.air, pose);
        }
        if (frame.ghost) buildBuggy(ghost, restingPose(site.terrain, frame.ghost.placement), "ghost");
        if (isGuided) drawLandingRing(live, run, followed, landing);
      });
      const matrix = cameraMatrix(camera);
      for (const model of models) viewFrom(model, camera, matrix);

      const subjects = [
        { foot: restingPose(site.terrain, placement), ...BUGGY },
        ...(isGuided ? [{ foot: onGround(site.terrain, landing.x, landing.z), ...RING }] : []),
      ];
      return subjects.flatMap(
        ({ foot, radius, height }) => boxOfCylinder(camera, curved(foot, camera), radius, height) ?? [],
      );
    },
  };
}

/** Rovers pass through each other. One that is level with the followed one, or just behind it, is drawn as faintly as a ghost. */
function hides(other: Placement, followed: Placement): boolean {
  const behind = followed.z - other.z;
  return (
    Math.abs(other.x - followed.x) < 2 * BUGGY.radius && behind > -BUGGY.radius && behind < 4 * BUGGY.radius
  );
}

function isFieldAhead(route: Route, { x, z }: Placement): boolean {
  const near = routeObjectsNear(route, x, z + FIELD.ahead, FIELD.reach);
  return near.filter((each) => route.kind[each] === "crater").length >= FIELD.craters;
}
