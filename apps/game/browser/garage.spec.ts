import { expect } from "@playwright/test";
import { isFinished, play, readScenario } from "hangtime/modes";
import { HOVER_AIR } from "hangtime/vehicles";
import { test } from "./game.ts";

test.use({ viewport: { width: 720, height: 400 } });

test.beforeEach(async ({ game }) => {
  await game.choose("Swell courses");
  await game.choose("Garage");
});

const figure = ({ page }, label) => page.locator(".figures div", { hasText: label }).locator("dd");

const picture = ({ page }) =>
  page.evaluate(() => {
    window.runFrames([0]);
    return document.querySelector("canvas").toDataURL();
  });

test("Inspect shows the chosen bike's stats, and each control changes the picture", async ({ game }) => {
  const { page } = game;
  const pictures = [await picture(game)];
  for (const name of ["Scout", "Probes", "Capsule"]) {
    await game.choose(name);
    pictures.push(await picture(game));
  }
  await page.getByLabel("Zoom").fill("1.5");
  pictures.push(await picture(game));
  await page.mouse.move(560, 200);
  await page.mouse.down();
  await page.mouse.move(660, 200);
  pictures.push(await picture(game));
  expect(new Set(pictures).size).toBe(6);
  await expect(page.getByLabel("Turn", { exact: false })).toHaveValue("-85");
  await expect(page.locator(".garage-stats")).toContainText("Mass210");
});

test("the spring tab measures the bounce, and its tune is a scenario that runs", async ({ game }) => {
  const { page } = game;
  await game.choose("Classic tune");
  await game.choose("Spring");
  await game.ticks(120);
  await expect(figure(game, "Damping ratio")).toHaveText("0.73");
  await expect(figure(game, "Overshoot")).toHaveText("3.5%");
  await page.getByRole("slider", { name: "Damping" }).fill("3.5");
  await game.ticks(120);
  await expect(figure(game, "Damping ratio")).toHaveText("0.30");
  await expect(figure(game, "Overshoot")).toHaveText(/^37\.\d%/);

  await game.choose("Copy tune");
  const tune = JSON.parse(await page.locator(".garage-tune").textContent());
  expect([tune.course, tune.bike, tune.stats]).toEqual(["the-lagoon", "racer", { hoverDamp: 3.5 }]);
  expect(isFinished(play(readScenario(tune)))).toBe(true);
});

test("the air tune has stats and changes of its own, and all of them are copied", async ({ game, page }) => {
  await game.stopDrawing();
  await game.choose("Stunt");
  await expect(page.getByRole("dialog")).toContainText("First of the five in spin");
  await game.choose(/^Drive$/);
  await page.getByRole("slider", { name: "Pump" }).fill("0.8");
  await page.getByLabel("Mass").fill("77");
  await game.choose("Classic tune");
  await expect(page.getByRole("slider", { name: "Pump" })).toHaveCount(0);
  await expect(page.getByLabel("Mass")).not.toHaveValue("77");
  await game.choose("Air tune");
  await game.choose("Copy tune");
  const tune = JSON.parse(await page.locator(".garage-tune").textContent());
  expect(tune.stats).toEqual({ ...HOVER_AIR.stunt, pump: 0.8, mass: 77 });
  expect(isFinished(play(readScenario(tune)))).toBe(true);
});

test("a drive slider changes the bike that the player then drives", async ({ game }) => {
  const { page } = game;
  await game.choose(/^Drive$/);
  await page.getByLabel("Top speed").fill("10");
  await page.getByLabel("Thrust").fill("50");
  await game.choose("Take the controls");
  await page.keyboard.down("KeyW");
  await game.ticks(150);
  expect(Math.abs(Number(await game.reading("km/h")) - 36)).toBeLessThan(4);
  await page.keyboard.press("Escape");
  await expect(page.getByLabel("Top speed")).toHaveValue("10");
});

test("a view turned by dragging and zoomed by the wheel reads in round numbers, on the next bike too", async ({
  game,
}) => {
  const { page } = game;
  await page.mouse.move(560, 200);
  await page.mouse.wheel(0, -300);
  await page.mouse.down();
  await page.mouse.move(593, 200);
  await page.mouse.up();
  await expect(page.locator(".readout")).toHaveText(["-110°", "1.5×"]);
  await game.choose("Scout");
  await expect(page.locator(".readout")).toHaveText(["-110°", "1.5×"]);
});

test("a tune is kept for its bike until it is reset, and races are said to be stock", async ({
  game,
  page,
}) => {
  await game.stopDrawing();
  await expect(page.getByRole("dialog")).toContainText("Races use stock bikes");
  const stats = page.locator(".garage-stats");
  await game.choose(/^Drive$/);
  await page.getByLabel("Mass").fill("77");
  await game.reload();
  await expect(stats).toContainText("Mass77");
  await game.choose("Scout");
  await expect(stats).toContainText("Mass210");
  await game.choose("Racer");
  await game.choose("Reset tune");
  await game.reload();
  await expect(stats).toContainText("Mass150");
});
