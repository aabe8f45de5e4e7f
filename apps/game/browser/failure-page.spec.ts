// The page that a broken law writes. It is no part of the game, but it needs the same browser.
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { checkLaw, defineLaw, mustBeWithin, numberBetween, tracePath } from "hangtime/laws";

const NAME = "<b>a ball</b> stays low";

function pageOver(ground) {
  const law = defineLaw(NAME, numberBetween(0, 1), () => {
    const trace = tracePath({ ground, radius: 0.5 });
    for (let tick = 0; ; tick++) {
      trace(tick, { x: tick, y: tick / 2 });
      mustBeWithin(tick, "the height", tick / 2, { max: 10 });
    }
  });
  try {
    checkLaw(law, { pages: test.info().outputDir });
  } catch ({ message }) {
    return pathToFileURL(/^See it: (.*)/m.exec(message)[1]).href;
  }
  throw new Error("The law held.");
}

const GROUNDS = {
  two: [
    [0, 0],
    [30, -3],
  ],
  three: (x, z) => Math.sin(x / 3 + z),
};

for (const [dimensions, ground] of Object.entries(GROUNDS)) {
  test(`a failure in ${dimensions} dimensions is scrubbed, played and zoomed by keyboard, on a phone`, async ({
    page,
  }) => {
    const [errors, requests] = [[], []];
    page.on("pageerror", (error) => errors.push(error));
    page.on("request", (request) => requests.push(request.url()));
    await page.setViewportSize({ width: 320, height: 568 });
    const address = pageOver(ground);
    await page.goto(address);
    const [value, body, width] = [".broken .value", ".main .body", ".width"].map((part) =>
      page.locator(part).first(),
    );
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(NAME);
    await expect(value).toHaveText("10.5");
    const atBreach = await body.boundingBox();

    await press("Tab", "Home", "ArrowRight");
    await expect(value).toHaveText("0.5");
    expect((await body.boundingBox()).x).toBeLessThan(atBreach.x - 50);
    await press("Tab", "Enter");
    await expect(value).toHaveText("10.5");
    await page.locator(".broken svg").click({ position: { x: 1, y: 60 } });
    await expect(value).toHaveText("0");
    await page.getByRole("button", { name: "To the breach" }).press("Enter");
    await expect(value).toHaveText("10.5");
    const whole = Number.parseFloat(await width.textContent());
    await press("Tab", "End");
    expect(Number.parseFloat(await width.textContent())).toBeLessThan(whole / 1000);

    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    expect([errors, requests]).toEqual([[], [address]]);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
}
