import { expect } from "@playwright/test";
import { readLink } from "hangtime/modes";
import { PAD } from "../src/input/scheme.ts";
import { crestHandle, exported, openEditor } from "./editing.ts";
import { test } from "./game.ts";
import { onPad } from "./hands.ts";

const named = ({ page }, name) => page.getByRole("button", { name, exact: true });

async function pickTool(game, name) {
  await game.choose("Pieces");
  await game.choose(new RegExp(`^${name}$`));
}

test("a course with every piece is built, typed into, checked and linked", async ({ game, page }) => {
  await openEditor(game);
  const { x, y } = await crestHandle(game);
  const places = {
    Boost: [-110, -30],
    Gap: [40, -30],
    Ring: [40, -60],
    Wind: [10, -30],
    Deck: [270, -20],
    Ice: [290, -25],
    Mud: [200, 30],
    Loop: [330, 0],
    Wall: [375, 0],
  };
  for (const [name, [across, down]] of Object.entries(places)) {
    await pickTool(game, name);
    await page.mouse.click(x + across, y + down);
    await game.frames(0);
    await expect(page.getByRole("status")).toContainText(name);
    await game.choose("Done");
  }

  // The last piece, by number. A letter that is also a shortcut stays in the field.
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+y");
  await game.frames(0);
  await page.keyboard.press("e");
  await page.keyboard.type("12c0\n");
  await game.frames(0);
  const distance = await page.getByLabel("Distance").inputValue();
  await page.getByLabel("Distance").fill("-5");
  await page.keyboard.press("Enter");
  await game.frames(0);
  await expect(page.locator(".warning")).toHaveText("The start cannot be in a wall.");
  await page.keyboard.press("Control+z");

  for (const name of [
    "Untitled course",
    "Tune and scenery",
    "Glacier",
    "Next landmark",
    "Back",
    "Keep editing",
  ])
    await game.choose(name);
  const course = await exported(game);
  expect(course).toMatchObject({
    tune: "air",
    world: "glacier",
    landmark: { kind: "ice-cave" },
    walls: [[Number(distance), 120]],
  });
  expect(course.checkpoints).toBeUndefined();
  for (const list of ["pads", "gaps", "rings", "winds", "mud", "loops"]) expect(course[list]).toHaveLength(1);
  expect(course.decks[0].ice).toHaveLength(1);

  await game.choose("Check");
  await expect(page.getByRole("dialog", { name: "It can be finished" })).toBeVisible();
  for (const name of [/^OK/, "Export", "Link to the course"]) await game.choose(name);
  const { setup } = readLink(await page.getByRole("textbox", { name: "Link" }).inputValue());
  expect({ format: 1, ...setup.course }).toEqual(course);
});

test("a pad chooses a piece, aims it, and resizes it by two of its numbers", async ({ game, page }) => {
  await openEditor(game);
  await game.tap(PAD.down);
  for (const name of ["Pieces", "Wind"]) await onPad(game).press(named(game, name));
  await game.tap(PAD.south);
  for (const id of [PAD.rightStick, PAD.rightStick]) {
    await game.pad({ buttons: { 7: 1 } });
    await game.ticks(16);
    await game.pad({});
    await game.tap(id);
  }
  await expect(page.locator(".numbers .chosen")).toHaveText("Length");
  const [[from, to, , up]] = (await exported(game)).winds;
  expect(to - from).toBe(600);
  expect(up).toBeGreaterThan(200);
});

test("an endless course offers no Edit, and its address in the editor says why", async ({ game, page }) => {
  await game.stopDrawing();
  await game.give(
    "paste",
    JSON.stringify({
      mode: "bmx",
      tune: "air",
      endless: 1,
      ground: [
        [0, 0],
        [900, 0],
      ],
    }),
  );
  await expect(page.getByRole("dialog").getByRole("button")).toHaveText(["", "Ride"]);
  await page.evaluate(() => location.assign("#editor?copy=bmx-endless-1"));
  await expect(page.getByRole("dialog")).toContainText(/an endless course cannot be edited/i);
});

for (const viewport of [
  { width: 568, height: 280 },
  { width: 320, height: 568 },
])
  test.describe(`on a phone of ${viewport.width} by ${viewport.height}`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true });

    test("a finger places a gap and drags its end, and every control stays in reach", async ({
      game,
      page,
    }) => {
      async function expectControlsInReach() {
        for (const control of await page.locator(".bars :is(button, input):visible").all()) {
          await expect(control).toBeInViewport({ ratio: 1 });
          const { width, height } = await control.boundingBox();
          expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
        }
      }
      await openEditor(game);
      const { x, y } = await crestHandle(game);
      await game.choose("Pieces");
      await expectControlsInReach();
      await game.choose(/^Wind$/);
      await page.touchscreen.tap(x - 60, y - 30);
      await game.frames(0);
      await expectControlsInReach();
      await game.choose("Delete");

      await pickTool(game, "Gap");
      await page.touchscreen.tap(x - 90, y - 40);
      await game.frames(0);
      await expectControlsInReach();
      // Its far end is 110 units on, at about the crest's height less 50.
      await game.touch("touchStart", { x: x - 67, y: y + 12 });
      await game.touch("touchMove", { x: x - 37, y: y + 12 });
      await game.touch("touchEnd");
      const { gaps, winds } = await exported(game);
      expect(winds).toBeUndefined();
      expect(gaps[0][1] - gaps[0][0]).toBeGreaterThan(320);
    });
  });
