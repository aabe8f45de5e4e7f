// A failure as one HTML file, which loads nothing else.
import { hypot } from "hangtime/vehicles";
import { Breach } from "../law.ts";
import { heightOfLine } from "../line.ts";
import type { Path, Pose, Recording, Sample, Scenery } from "../recording.ts";
import { isDrawable, rangeOf, thin } from "./geometry.ts";
import { html, type Markup } from "./markup.ts";
import { drawPlan } from "./plan-view.ts";
import { drawPlot, type Span } from "./plot.ts";
import { SCRIPT } from "./script.ts";
import { drawSection, drawSide } from "./side-view.ts";
import { STYLE } from "./style.ts";

export interface PageText {
  name: string;
  origin: string;
  /** What went wrong, the case in words, and how to repeat it. */
  what: string;
  words: readonly string[];
  repeat: readonly string[];
}

/** Undefined if the trial left nothing to draw. */
export function drawPage(text: PageText, recording: Recording): string | undefined {
  const { latest, quantities, error } = recording;
  const breach = error instanceof Breach ? error : undefined;
  const broken = quantities.get(breach?.quantity ?? "");
  const ticks = [...(latest?.poses ?? []), ...(broken ?? [])].map(({ tick }) => tick);
  if (ticks.length === 0) return undefined;
  const [first, last] = rangeOf([...ticks, breach?.tick ?? ticks[0]]);
  const span: Span = { first, last: Math.max(last, first + 1), brokeAt: breach?.tick ?? last };
  const paths = latest ? [latest, ...recording.paths.filter((path) => isBeside(path, latest))] : [];
  const names = paths.map(({ name }, i) =>
    i > 0 && name === paths[0].name ? `${name}, in another run` : name,
  );
  const plots = [
    broken && drawPlot(breach?.quantity ?? "", broken, span, true),
    latest && motionOf(latest).map(([name, samples]) => drawPlot(name, samples, span, false)),
  ];
  return html`<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Broken law: ${text.name}</title><link rel="icon" href="data:,"><style>${{ html: STYLE }}</style>
<main>
  <header><p class="origin"><b>Broken law</b> ${text.origin}</p><h1>${text.name}</h1><p class="what">${text.what}</p></header>
  <div class="views">${latest && drawViews(latest.scenery, paths, span.brokeAt)}</div>
  ${latest && html`<p class="key">${[...new Set(names)].map((name, i) => html`<span class="${i === 0 ? "track main" : "track"}">${name}</span>`)}<span class="breach">where it broke</span></p>`}
  <div class="controls" data-dt="${latest?.scenery.dt ?? 1 / 60}">
    <label class="scrub"><span>Tick <b id="shown">${span.brokeAt}</b></span>
      <input id="tick" aria-label="Tick" type="range" min="${span.first}" max="${span.last}" value="${span.brokeAt}"></label>
    <button id="play" type="button">Play</button><button id="back" type="button">To the breach</button>
    <label class="zoom">Zoom <input id="zoom" type="range" min="0" max="10" step="0.25" value="0"></label>
  </div>
  <div class="plots">${plots}</div>
  <section><h2>The case</h2>${text.words.map((line) => html`<p>${line}</p>`)}<p>${text.repeat[0]}</p>
    ${text.repeat.slice(1).map((line) => html`<pre tabindex="0">${line}</pre>`)}</section>
</main>
<script>${{ html: SCRIPT }}</script></html>
`.html;
}

function isBeside(path: Path, main: Path): boolean {
  return path !== main && (path.scenery.id ?? path.scenery) === (main.scenery.id ?? main.scenery);
}

function drawViews(scenery: Scenery, paths: readonly Path[], brokeAt: number): Markup[] {
  const { ground } = scenery;
  const drawn = paths.map(({ poses }) => thin(poses.filter(isOnPage), ({ tick }) => tick >= brokeAt));
  if (drawn[0].length === 0) return [];
  const some = drawn.filter((poses) => poses.length > 0);
  if (typeof ground !== "function") return [drawSide(ground, scenery, some, brokeAt)];
  return [drawPlan(ground, scenery, some, brokeAt), drawSection(ground, scenery, drawn[0], brokeAt)];
}

function isOnPage({ x, y, z }: Pose): boolean {
  return isDrawable([x, y, z]);
}

/** What any path says, whatever the law measured. */
function motionOf({ poses, scenery: { ground, heightAt, dt } }: Path): [string, Sample[]][] {
  const free = { min: -Infinity, max: Infinity };
  const heights = poses.filter(isOnPage).map(({ x, y, z, tick }) => {
    const below =
      typeof ground === "function" ? ground(x, z, tick) : (heightAt?.(x) ?? heightOfLine(ground, x));
    return { tick, value: y - below, ...free };
  });
  const speeds = poses.slice(1).map(({ x, y, z, tick }, i) => {
    const from = poses[i];
    const moved = hypot(hypot(x - from.x, z - from.z), y - from.y);
    return { tick, value: moved / ((tick - from.tick) * (dt ?? 1)), ...free };
  });
  const all: [string, Sample[]][] = [
    ["height over the ground", heights],
    [dt ? "speed along the path" : "distance moved in a tick", speeds],
  ];
  return all.filter(([, samples]) => samples.length > 0);
}
