import { once } from "node:events";
import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { GAME_URL, openGame, test } from "./game.ts";

/** Solves, rides and shares a course, and expects no request but the page's own. */
async function expectSelfContained(page, url) {
  const requests = [];
  page
    .context()
    .on("request", (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
  const game = await openGame(page, url);
  await game.choose("Spokes courses");
  await page.getByRole("list", { name: "Medal times" }).waitFor();
  await game.choose("First Air");
  await page.keyboard.down("KeyD");
  await game.ticks(60);
  await page.keyboard.press("Escape");
  await game.choose("Share");
  expect((await page.getByRole("textbox", { name: "Link" }).inputValue()).split("#")[0]).toBe(url);
  expect(requests).toEqual([url]);
}

test("the built page runs alone from disk", async ({ page }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  const copy = pathToFileURL(`${outputDir}/alone.html`);
  copyFileSync(new URL(GAME_URL), copy);
  await expectSelfContained(page, copy.href);
});

test("the built page runs from a sub-path of a static host", async ({ page }) => {
  const html = readFileSync(new URL(GAME_URL));
  const server = createServer((_, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end(html),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    await expectSelfContained(page, `http://127.0.0.1:${server.address().port}/games/hangtime/`);
  } finally {
    server.close().closeAllConnections();
  }
});
