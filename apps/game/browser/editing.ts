import { readFileSync } from "node:fs";
import { readCourse } from "hangtime/modes";

export async function openEditor(game) {
  await game.stopDrawing();
  await game.choose("Spokes courses");
  await game.choose("Editor");
}

/** The course in hand, by way of its exported file. */
export async function exported(game) {
  await game.choose("Export");
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.choose("Course file")]);
  await game.choose("Back");
  return readCourse(JSON.parse(readFileSync(await download.path(), "utf8"))).course;
}

/** Where the first crest's handle is: under its label. */
export async function crestHandle({ page }) {
  const { x, y, width, height } = await page.locator(".crest").first().boundingBox();
  return { x: x + width / 2, y: y + height / 2 + 30 };
}
