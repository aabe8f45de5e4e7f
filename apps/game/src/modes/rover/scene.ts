import type { Placement, RoverRun } from "hangtime/modes";
import { clamp, type Route, routeObjectsNear } from "hangtime/vehicles";
import { Container } from "pixi.js";
import { createBatch, redraw } from "../../render/batch.ts";
import { cameraMatrix } from "../../render/perspective.ts";
import { createShake } from "../../render/shake.ts";
import type { Frame, Scene } from "../view.ts";
import { createAnimation, restingPose } from "./animation.ts";
import { buildBuggy } from "./buggy.ts";
import { createChase, SKY_SHARE } from "./camera.ts";
import { drawCans } from "./cans.ts";
import { createEffects } from "./effects.ts";
import { drawLanding } from "./landing-ring.ts";
import { createModel, rebuild, viewFrom } from "./model.ts";
import { regionOf } from "./regions.ts";
import { createScenery } from "./scenery.ts";
import { drawSky } from "./sky.ts";

/** A field is this many craters, more than a chain has, in a square whose middle is ahead of the rover (m). */
const FIELD = { craters: 7, ahead: 24, reach: 36 };

export function createRoverScene(run: RoverRun, followed: number): Scene<RoverRun> {
  const { stores, site } = run;
  const sky = createBatch();
  const scenery = createScenery(run);
  const region = regionOf(run.course);
  for (const { mesh } of [...scenery.ground, ...scenery.props]) mesh.tint = region.tint;
  const aim = createChase();
  const animation = createAnimation(run, followed);
  const effects = createEffects(run, followed);
  const live = { paint: createModel("paint"), bodies: createModel("vehicle"), air: createModel("paint") };
  const ghost = createModel("vehicle");
  ghost.mesh.alpha = 0.4;
  const models = [...scenery.ground, live.paint, ...scenery.props, live.bodies, ghost, live.air];
  const world = new Container({ children: models.map(({ mesh }) => mesh) });
  const shake = createShake();
  let skySize = "";

  return {
    root: new Container({ children: [sky.mesh, world] }),
    onEvent(event): void {
      animation.onEvent(event);
      effects.onEvent(event);
      if (event.type === "stall") shake.jolt(9);
      if (event.type === "land") shake.jolt(3);
    },
    draw(frame: Frame): void {
      const { width, height, seconds, time } = frame;
      const placement = frame.placementOf(followed);
      const { camera, horizon } = aim(frame, {
        ...placement,
        floor: site.terrain.heightAt(placement.x, placement.z),
        speed: stores.Rover.speed[followed],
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

      const pose = animation.pose(placement, seconds);
      effects.update(pose, seconds);
      rebuild([...Object.values(live), ghost], placement, () => {
        effects.drawTracks(live.paint);
        drawCans(live, run, followed, placement, frame.reducedMotion ? 0 : time);
        drawLanding(live.paint, run, followed, placement, !frame.behindMenu);
        buildBuggy(live.bodies, pose);
        if (frame.ghost) buildBuggy(ghost, restingPose(site.terrain, frame.ghost.placement), true);
        effects.drawDust(live.air, pose);
      });
      const matrix = cameraMatrix(camera);
      for (const model of models) viewFrom(model, camera, matrix);
    },
  };
}

function isFieldAhead(route: Route, { x, z }: Placement): boolean {
  const near = routeObjectsNear(route, x, z + FIELD.ahead, FIELD.reach);
  return (
    near.filter((each) => each >= route.firstCrater && each < route.firstBoulder).length >= FIELD.craters
  );
}
