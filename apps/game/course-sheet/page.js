// Runs in the browser: rides each course to its landmark with the autopilot, and lays the pictures out in rows.
import { bmx } from "hangtime/modes";
import { VIEWS } from "../src/modes/views.ts";
import { createStage } from "../src/render/stage.ts";
import { createDisplay } from "../src/session/display.ts";
import { createSession } from "../src/session/session.ts";

/** The picture is taken this far before the landmark, with the rider in the air (units). */
const LEAD = 220;

window.drawSheet = async ({ columns, tileWidth }) => {
  const stage = await createStage();
  stage.fit();
  const view = VIEWS.find(({ mode }) => mode === bmx);
  const courses = bmx.courses.map(({ course }) => course).filter(({ landmark }) => landmark);
  const tileHeight = Math.round((tileWidth * stage.height) / stage.width);
  const sheet = document.createElement("canvas");
  sheet.width = columns * tileWidth;
  sheet.height = Math.ceil(courses.length / columns) * tileHeight;
  const context = sheet.getContext("2d");
  for (const [i, course] of courses.entries()) {
    const run = bmx.create({ course });
    const session = createSession(run, [bmx.autopilot(run)]);
    while (bmx.pose(run, 0).x < course.landmark.x - LEAD && session.step());
    const display = createDisplay(stage, view, session);
    display.draw(0);
    const [x, y] = [(i % columns) * tileWidth, Math.floor(i / columns) * tileHeight];
    context.imageSmoothingQuality = "high";
    context.drawImage(stage.canvas, x + 2, y + 2, tileWidth - 4, tileHeight - 4);
    display.destroy();
  }
  return sheet.toDataURL("image/jpeg", 0.72);
};
