import { expect } from "@playwright/test";
import { bmx, MODES, readScenario, recordReplay, writeLink } from "hangtime/modes";
import { formatTime } from "../src/widgets/format.ts";
import { GAME_URL, openGame, test } from "./game.ts";

const course = { ...bmx.courses[0].course, name: "<b>Mine</b>" };

test("a course of each mode opens by drop, and a bad one names its fault", async ({ game }) => {
  const dialog = game.page.getByRole("dialog");
  for (const mode of MODES) {
    await game.give(
      "drop",
      `\uFEFF${JSON.stringify({ ...mode.courses[0].course, name: `My ${mode.id}` })}\r\n`,
    );
    await expect(dialog).toContainText(`My ${mode.id}`);
    await game.choose("Ride");
    expect(await game.clock()).toBe(formatTime(0));
  }
  await game.give("paste", JSON.stringify({ ...course, finsh: 5 }));
  await expect(dialog).toContainText("There is a mistake at finsh: unknown field");
  for (const [text, words] of [
    ['{\n"mode": "bmx"\n"finish": 5}', "Part of it is missing or mistyped, near line 3."],
    ["Dear diary", "It is not a Hangtime link, course or replay."],
  ]) {
    await game.give("drop", text);
    await expect(dialog).toContainText(words);
  }
});

test("a scenario from the picker plays in the viewer", async ({ game }) => {
  const { page } = game;
  const scenario = { course, inputs: "autopilot" };
  await game.choose("Replays");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: "Open a file" }).press("Enter"),
  ]);
  await chooser.setFiles({
    name: "run.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(scenario)),
  });
  const time = formatTime(recordReplay(readScenario(scenario)).result.ticks);
  await expect(page.getByRole("region", { name: "Replay" })).toContainText(
    `${course.name} · ${time}Verified`,
  );
});

test("a link with no run offers its course, to ride or to edit", async ({ page }) => {
  const game = await openGame(
    page,
    writeLink(recordReplay(readScenario({ course, inputs: [] })), { base: GAME_URL }),
  );
  await expect(page.getByRole("dialog")).toContainText(course.name);
  await game.choose("Edit");
  await expect(page.getByTitle("Course menu")).toContainText(course.name);
  await game.expectAddress(/^#editor\?copy=run/);
});
