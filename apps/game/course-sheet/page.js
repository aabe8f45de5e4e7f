// Runs in the browser: rides each course to its landmark with the autopilot, and lays the pictures out in rows.
import { bmx, hover, hoverAutopilot, rover, roverAutopilot } from "hangtime/modes";
import { wrapAngle } from "hangtime/vehicles";
import { VIEWS } from "../src/modes/views.ts";
import { lookAt } from "../src/render/perspective.ts";
import { createStage } from "../src/render/stage.ts";
import { createDisplay } from "../src/session/display.ts";
import { createSession, playFor } from "../src/session/session.ts";

/** The picture is taken this far before a BMX's landmark, with the rider in the air (units). */
const LEAD = 220;
/** A rover is no nearer than this to its landmark (m), and has it within this share of the width from the middle. */
const RANGES = {
  peak: 66,
  "mass-driver": 78,
  skylight: 40,
  dish: 26,
  bridge: 62,
  mine: 110,
  beacons: 110,
  lander: 70,
};
const IN_VIEW = 0.33;
/** The frames before the picture, in which dust rises and the camera settles. */
const WARM_UP = 60;

/** Each gives a driver, and says whether this tick would do. The last that would is drawn, by any `director`. */
const SHOTS = {
  bmx: {
    mode: bmx,
    driver: (run) => bmx.autopilot(run),
    isGood: ({ x }, landmark) => x < landmark.x - LEAD,
  },
  rover: {
    mode: rover,
    driver: (run) => roverAutopilot(run, { tricks: false }),
    isGood({ x, z, heading }, landmark, aspect) {
      const range = Math.hypot(landmark.x - x, landmark.z - z);
      const aside = wrapAngle(Math.atan2(landmark.x - x, landmark.z - z) - heading);
      return (
        range > RANGES[landmark.kind] &&
        range < 300 &&
        Math.abs(aside) < Math.atan(IN_VIEW * Math.max(1, aspect))
      );
    },
  },
  hover: {
    mode: hover,
    driver: (run) => hoverAutopilot(run, { tricks: false }),
    isGood({ x, y, z, heading }, landmark) {
      const range = Math.hypot(landmark.x - x, landmark.z - z);
      const aside = wrapAngle(Math.atan2(landmark.x - x, landmark.z - z) - heading);
      return y > 3.4 && range > 100 + 0.6 * landmark.size && Math.abs(aside) < Math.PI / 2;
    },
    director: (landmark) => (frame, bike) => {
      const { x, y, z } = frame.placementOf(bike);
      const bearing = Math.atan2(landmark.x - x, landmark.z - z);
      const from = (turn, far, up) => ({
        x: x + far * Math.sin(bearing + turn),
        y: y + up,
        z: z + far * Math.cos(bearing + turn),
      });
      return lookAt(from(-0.42, -8, 1.6), from(-0.2, 40, 3), 0.95 * frame.height, {
        x: frame.width / 2,
        y: frame.height / 2,
      });
    },
  },
};

const sheet = document.createElement("canvas");
let stage;

/** Adds rows to the sheet, of pictures the shape of the window, and returns the sheet so far. */
window.drawRows = async (id, { columns, width }) => {
  stage ??= await createStage();
  stage.fit("high");
  const { mode, driver, isGood, director } = SHOTS[id];
  const view = VIEWS.find((each) => each.mode === mode);
  const courses = mode.courses.map(({ course }) => course).filter(({ landmark }) => landmark);
  const [tileWidth, tileHeight] = [
    width / columns,
    Math.round((width * stage.height) / stage.width / columns),
  ];
  const above = sheet.width === width ? await createImageBitmap(sheet) : undefined;
  const top = above?.height ?? 0;
  Object.assign(sheet, { width, height: top + Math.ceil(courses.length / columns) * tileHeight });
  const context = Object.assign(sheet.getContext("2d"), { imageSmoothingQuality: "high" });
  if (above) context.drawImage(above, 0, 0);

  for (const [i, course] of courses.entries()) {
    const [trial, session] = [0, 1]
      .map(() => mode.create({ course }))
      .map((run) => createSession(run, [driver(run)]));
    let tick = 0;
    while (trial.run.stores.Race.finishTick[trial.run.player] === 0 && trial.step())
      if (isGood(mode.pose(trial.run, 0), course.landmark, stage.width / stage.height)) tick = trial.run.tick;
    if (tick === 0) throw new Error(`The landmark of ${course.name} is never in view.`);
    while (session.run.tick < tick - 2 * WARM_UP) session.step();
    const unseen = { __proto__: stage, render() {} };
    const display = createDisplay(unseen, view, session);
    for (let frame = 0; frame < WARM_UP; frame++) {
      playFor(session, 1 / 60);
      display.draw(1 / 60);
    }
    // A paused picture finishes its ground over a few frames.
    for (let frame = 0; frame < WARM_UP; frame++) display.draw(0);
    delete unseen.render;
    display.draw(0, { director: director?.(course.landmark) });
    const [x, y] = [(i % columns) * tileWidth, top + Math.floor(i / columns) * tileHeight];
    context.drawImage(stage.canvas, x + 2, y + 2, tileWidth - 4, tileHeight - 4);
    display.destroy();
  }
  return sheet.toDataURL("image/jpeg", 0.72);
};
