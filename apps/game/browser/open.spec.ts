import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { bmx, MODES, play, readScenario, recordReplay, writeLink } from "hangtime/modes";
import { formatTime } from "../src/widgets/format.ts";
import { GAME_URL, openGame, test } from "./game.ts";
import { sprint, sprintAt } from "./sprint.ts";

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
  for (const [text, expected] of [
    ['{\n"mode": "bmx"\n"finish": 5}', "Not valid JSON at line 3, column 1"],
    ["Dear diary", "Not a Hangtime file"],
    ["{}", "Not a Hangtime file"],
    [readFileSync(new URL("../package.json", import.meta.url), "utf8"), "Not a Hangtime file"],
  ]) {
    await game.give("drop", text);
    await expect(dialog).toContainText(expected);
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
  const run = play(readScenario(scenario));
  const result = `${formatTime(run.tick)} · ${bmx.summary(run).score} points`;
  await expect(page.getByRole("region", { name: "Replay" })).toContainText(
    `${course.name} · ${result}Verified`,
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

test("a file in UTF-16, as PowerShell and Notepad write it, opens", async ({ game }) => {
  const { page } = game;
  await game.stopDrawing();
  for (const order of ["little", "big"]) {
    const name = `Étape ${order}`;
    const buffer = Buffer.from(`\uFEFF${JSON.stringify({ ...sprint, name })}\r\n`, "utf16le");
    await game.choose("Replays");
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      page.getByRole("button", { name: "Open a file" }).press("Enter"),
    ]);
    await chooser.setFiles({
      name: "route.json",
      mimeType: "",
      buffer: order === "big" ? buffer.swap16() : buffer,
    });
    await expect(page.getByRole("dialog", { name })).toBeVisible();
    await game.travel(-2);
  }
});

test("a link that chat or mail has altered opens by paste or drop, and so does a ride's address", async ({
  game,
}) => {
  await game.stopDrawing();
  const alterations = [
    ["paste", (link) => `Beat this: https://redirect.example/?to=${encodeURIComponent(link)}`],
    ["paste", (link) => link.replace(/.{30}/g, "$&\u200b\n> ")],
    ["drop", (link) => `<${link.replaceAll(".", "\\.").replace("#", "\\#")}>`],
  ];
  for (const [i, [way, alter]] of alterations.entries()) {
    const run = sprintAt(1 - i / 4);
    await game.give(way, alter(writeLink(run)));
    await expect(game.page.locator(".transport")).toContainText(`${formatTime(run.result.ticks)}Verified`);
  }
  await game.choose("Close");
  await game.choose("Replays");
  await game.page.getByRole("textbox", { name: "Link" }).fill("https://games.example/#ride/rover-7");
  await game.choose(/^Open$/);
  await expect(game.page.locator(".tag")).toContainText("Seed 7");
});

test("what has been opened is there after a reload, and listed in Replays until it is deleted", async ({
  page,
}) => {
  const game = await openGame(page, writeLink(sprintAt(1), { base: GAME_URL }));
  const rows = page.getByRole("list", { name: "Opened" }).getByRole("listitem");
  await game.give("drop", JSON.stringify({ ...sprint, name: "Theirs" }));
  await game.choose("Ride");
  await game.reload();
  await expect(page.locator(".tag")).toHaveText("Theirs · Home-made course");
  await game.reopen();
  await game.choose("Replays");
  await expect(rows).toContainText(["Theirs", "Sprint"]);
  for (const name of ["Delete Sprint", "Keep", "Delete Theirs", /^Delete$/]) await game.choose(name);
  await game.reload();
  await expect(rows).toHaveCount(1);
  await game.choose(/^Sprint/);
  await expect(page.locator(".transport")).toContainText("Verified");
});
