// Notches and on-screen keyboards, as the CSS environment variables and the Visual Viewport API describe them.
import { expect } from "@playwright/test";
import { writeReplayFile } from "hangtime/modes";
import { openGame, test } from "./game.ts";
import { finishSprint, sprintAt } from "./sprint.ts";

const PHONES = {
  upright: {
    viewport: { width: 390, height: 844 },
    insets: { top: 59, right: 0, bottom: 34, left: 0 },
    keyboard: 400,
  },
  sideways: {
    viewport: { width: 844, height: 390 },
    insets: { top: 0, right: 59, bottom: 21, left: 59 },
    keyboard: 250,
  },
};

/** Runs in the page. Lists each control and piece of text that shows outside the safe area. */
function outsideSafeArea({ top, right, bottom, left }) {
  const parts = "button, input, h1, p, li, .reading, .clock, .touch-button, .touch-half span, .touch-base";
  return [...document.querySelectorAll(parts)].flatMap((element) => {
    if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return [];
    const box = element.getBoundingClientRect().toJSON();
    // What a list has scrolled out of sight does not show.
    for (let outer = element.parentElement; outer; outer = outer.parentElement) {
      if (getComputedStyle(outer).overflow === "visible" || outer === document.body) continue;
      const clip = outer.getBoundingClientRect();
      for (const side of ["top", "left"]) box[side] = Math.max(box[side], clip[side]);
      for (const side of ["bottom", "right"]) box[side] = Math.min(box[side], clip[side]);
    }
    if (box.right <= box.left || box.bottom <= box.top) return [];
    const gaps = [
      box.top - top,
      innerWidth - right - box.right,
      innerHeight - bottom - box.bottom,
      box.left - left,
    ];
    return Math.min(...gaps) < -1 ? (element.ariaLabel ?? element.textContent) || element.className : [];
  });
}

/** Runs in the page, before the game. A keyboard shrinks the visual viewport and may pan it, and leaves the layout alone. */
function fakeVisualViewport() {
  const viewport = Object.assign(new EventTarget(), { scale: 1, offsetLeft: 0, offsetTop: 0, covered: 0 });
  Object.defineProperties(viewport, {
    width: { get: () => innerWidth / viewport.scale },
    height: { get: () => (innerHeight - viewport.covered) / viewport.scale },
  });
  Object.defineProperty(window, "visualViewport", { value: viewport });
  window.changeViewport = (type, change) => Object.assign(viewport, change).dispatchEvent(new Event(type));
}

/** Runs in the page. Whether all of the focused field is in the visual viewport, with nothing over it. */
function isFieldInSight() {
  const { top, bottom, left, width } = document.activeElement.getBoundingClientRect();
  const { offsetTop, height } = visualViewport;
  const isOnTop = [top + 3, bottom - 3].every(
    (y) => document.elementFromPoint(left + width / 2, y) === document.activeElement,
  );
  return top >= offsetTop && bottom <= offsetTop + height && isOnTop;
}

for (const [way, { viewport, insets, keyboard }] of Object.entries(PHONES)) {
  test.describe(`on a phone held ${way}`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true, reducedMotion: "reduce" });

    test("every screen keeps out of the notch and off the home bar, and the picture fills them", async ({
      game,
    }) => {
      const { page } = game;
      await game.stopDrawing();
      const device = await page.context().newCDPSession(page);
      await device.send("Emulation.setSafeAreaInsetsOverride", { insets });
      await expect(page.locator("meta[name=viewport]")).toHaveAttribute("content", /viewport-fit=cover/);
      async function check(where) {
        await page.evaluate(() => dispatchEvent(new PointerEvent("pointerdown", { pointerType: "touch" })));
        await game.frames(0, 0);
        expect.soft(await page.evaluate(outsideSafeArea, insets), where).toEqual([]);
      }
      const tours = [
        ["Settings", "Swell controls", "Back", "Back", "Replays", "Back", "Swell courses", "Garage"],
        ["Spokes courses", "Editor", "Export"],
        ["Swell"],
        ["Regolith"],
      ];
      for (const names of tours) {
        for (const name of names) {
          await game.choose(name);
          await check(`after ${name}`);
        }
        await game.reopen();
        await game.stopDrawing();
      }
      await game.give("drop", writeReplayFile(sprintAt(0.5)));
      await check("in the viewer");
      await game.choose("Race this run");
      await check("on the start line");
      await finishSprint(game);
      await check("on the results");
      expect(await page.locator("canvas").boundingBox()).toEqual({ x: 0, y: 0, ...viewport });
    });

    test("every text field stays in sight over the on-screen keyboard", async ({ page }) => {
      await page.addInitScript(fakeVisualViewport);
      const game = await openGame(page);
      const change = (type, state) => page.evaluate((args) => window.changeViewport(...args), [type, state]);
      const layer = page.locator(".layer").last();
      for (const names of [
        ["Replays"],
        ["Back", "Regolith courses"],
        ["Back", "Spokes courses", "Editor", "Untitled course"],
      ]) {
        await game.stopDrawing();
        for (const name of names) await game.choose(name);
        await page.locator("input:is([type=text], [type=number])").focus();
        await change("resize", { covered: keyboard });
        expect.soft(await page.evaluate(isFieldInSight), `after ${names}`).toBe(true);
        await change("scroll", { offsetTop: keyboard / 2 });
        expect.soft(await page.evaluate(isFieldInSight), `after ${names}, panned`).toBe(true);
        await change("resize", { covered: 0, offsetTop: 0 });
        expect(await layer.boundingBox()).toEqual({ x: 0, y: 0, ...viewport });
      }
      // A pinch shrinks the visual viewport too, and must move nothing.
      await change("resize", { scale: 2 });
      expect(await layer.boundingBox()).toEqual({ x: 0, y: 0, ...viewport });
    });
  });
}
