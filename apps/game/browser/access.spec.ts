import { readScenario, recordReplay, writeLink } from "hangtime/modes";
import { expectAccessible } from "./accessible.ts";
import { GAME_URL, stopDrawing, test } from "./game.ts";

test.use({ viewport: { width: 900, height: 640 }, reducedMotion: "reduce" });

test.beforeEach(({ page }) => page.addInitScript(stopDrawing));

/** Presses each button in turn, and checks the screen that it leads to. */
async function tour(game, ...names) {
  for (const name of names) {
    await game.choose(name);
    await test.step(String(name), () => expectAccessible(game));
  }
}

test("the title, settings and replays pass an accessibility check", async ({ game }) => {
  await expectAccessible(game);
  await tour(game, "Settings", "Spokes controls", "Pedal, Keyboard");
  for (let i = 0; i < 3; i++) await game.choose("Back");
  await tour(game, "Replays", /^Open$/);
});

test("each mode's picker, and its own pages, pass an accessibility check", async ({ game }) => {
  const { page } = game;
  for (const label of await page
    .locator("button.more")
    .evaluateAll((all) => all.map((each) => each.ariaLabel))) {
    await tour(game, label);
    for (const name of await page.locator("header button:not(.round)").allTextContents())
      await tour(game, name);
    await game.reopen();
  }
});

test("the viewer, sharing, pause and results pass an accessibility check", async ({ game }) => {
  const course = {
    mode: "bmx",
    ground: [
      [0, 0],
      [900, 0],
    ],
    finish: 200,
  };
  await game.page.goto(
    writeLink(recordReplay(readScenario({ course, inputs: "autopilot" })), { base: GAME_URL }),
  );
  await tour(game, "Slow motion", "Share", "Back", "Race this run");
  await game.page.keyboard.press("Escape");
  await expectAccessible(game);
  await game.choose("Resume");
  await game.page.keyboard.down("KeyD");
  await game.ticks(300);
  await game.page.getByRole("list", { name: "Medal times" }).waitFor();
  await expectAccessible(game);
});
