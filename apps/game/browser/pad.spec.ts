// A player who has only a pad can reach everything, and can always leave.
import { expect } from "@playwright/test";
import { readLink } from "hangtime/modes";
import { PAD } from "../src/input/scheme.ts";
import { test } from "./game.ts";
import { onPad } from "./hands.ts";

test.use({ reducedMotion: "reduce" });

const named = ({ page }, name) => page.getByRole("button", { name }).first();

/** Runs in the page: presses the d-pad every way from every control that it reaches, and lists the rest. */
function outOfReach() {
  const controls = [...document.querySelectorAll("button:enabled, input:enabled")].filter(
    (control) => control.offsetParent && !control.closest("[inert]"),
  );
  const start = document.activeElement;
  const reached = new Set([start]);
  for (const from of reached) {
    // Left and right would move a slider.
    for (const direction of from.type === "range" ? [12, 13] : [12, 13, 14, 15]) {
      from.focus();
      for (const down of [direction, -1]) {
        const buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: i === down, value: 0 }));
        window.pads = [{ id: "", index: 1, connected: true, mapping: "standard", axes: [0, 0], buttons }];
        window.runFrames([0]);
      }
      reached.add(document.activeElement);
    }
  }
  start.focus();
  return controls.filter((each) => !reached.has(each)).map((each) => each.ariaLabel ?? each.textContent);
}

async function tour(game, ...names) {
  await game.pad({});
  for (const name of names) {
    await game.choose(name);
    expect(await game.page.evaluate(outOfReach), `after ${name}`).toEqual([]);
  }
}

for (const [width, height] of [
  [1280, 720],
  [640, 360],
]) {
  test(`at ${width} by ${height}, the d-pad reaches every control of every screen`, async ({ game }) => {
    const { page } = game;
    await game.stopDrawing();
    await page.setViewportSize({ width, height });
    await tour(game, "Settings", "Swell controls", "Back", "Back", "Replays", "Back");
    await tour(
      game,
      "Swell courses",
      /^Cup$/,
      "Garage",
      "Spring",
      "Drive",
      "Back",
      "Back",
      "Regolith courses",
      "Back",
    );
    await tour(game, "Spokes courses", "Editor", "Export", "Link to the course", "Back", "Back");
    await game.tap(PAD.rightBumper, PAD.rightBumper, PAD.rightBumper);
    expect(await page.evaluate(outOfReach), "with a point chosen").toEqual([]);
    await tour(game, "Done", "Checkpoint", "Untitled course", "Drafts", "Back", "Keep editing");
    await game.choose("Ride from the start");
    await game.tap(PAD.start);
    await tour(game, "Share", "Back");
    await game.tap(PAD.east);
    await game.pad({ buttons: { 7: 1 } });
    while ((await page.getByRole("dialog").count()) === 0) await game.ticks(600);
    await tour(game, "Share", "Back", "Watch");
  });
}

test("a pad draws a course, checks it, rides it, exports it and leaves", async ({ game }) => {
  const { page } = game;
  const { press } = onPad(game);
  await game.stopDrawing();
  await game.choose("Spokes courses");
  await game.choose("Editor");
  await game.tap(PAD.rightBumper, PAD.south);
  await game.pad({ axes: [0, -1] });
  await game.ticks(16);
  await game.pad({});
  // The last point but one goes, and so does a second new point, by undo.
  await game.tap(...Array(3).fill(PAD.rightBumper), PAD.west, PAD.south, PAD.back);

  await game.tap(PAD.up);
  await press(named(game, "Check"));
  await named(game, /^OK/).waitFor();
  await game.tap(PAD.south, PAD.north);
  await expect(named(game, "Editor")).toHaveText("BEditor");
  await game.tap(PAD.east, PAD.up);
  await press(named(game, "Export"));
  await press(named(game, "Link to the course"));
  const { ground } = readLink(await page.getByRole("textbox", { name: "Link" }).inputValue()).setup.course;
  expect(ground.map(([x]) => x)).toEqual([0, 325, 650, 890, 2800]);
  expect(ground[1][1]).toBeGreaterThan(85);

  await game.tap(PAD.east, PAD.east, PAD.start);
  await press(named(game, "Help"));
  await expect(page.getByRole("dialog")).toContainText("LBRB");
  await page.setViewportSize({ width: 640, height: 280 });
  const lastLine = page.getByRole("listitem").last();
  await expect(lastLine).not.toBeInViewport();
  await game.tap(...Array(8).fill(PAD.down));
  await expect(lastLine).toBeInViewport();
  await game.tap(PAD.east);
  await press(named(game, "Leave"));
  await expect(named(game, "Lift Off")).toBeFocused();
});

test("a held direction repeats in a menu", async ({ game }) => {
  const volume = game.page.getByRole("slider", { name: "Volume" });
  await game.stopDrawing();
  await game.choose("Settings");
  await volume.focus();
  await game.pad({ buttons: { 14: 1 } });
  await game.frames(300);
  await expect(volume).toHaveValue("0.75");
  await game.frames(150, 100, 100);
  await game.pad({});
  await game.frames(500);
  await expect(volume).toHaveValue("0.6");
});

test("hints use the names on the pad in hand", async ({ game }) => {
  await game.choose("Spokes");
  for (const [id, trigger] of [
    ["DualSense Wireless Controller", "R2"],
    ["Xbox Wireless Controller", "RT"],
  ]) {
    await game.pad({ id, buttons: { 5: 1 } });
    // The second takes the place of the first, whose going pauses the game.
    if (trigger === "RT") await game.choose("Resume");
    await expect(game.page.locator(".advice")).toContainText(`Hold ${trigger} to ride`);
  }
});
