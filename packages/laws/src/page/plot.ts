import { clamp } from "hangtime/vehicles";
import type { Sample } from "../recording.ts";
import { isDrawable, rangeOf, thin } from "./geometry.ts";
import { capitalised, html, type Markup, round } from "./markup.ts";

/** The ticks that the page covers, and the one that is marked. */
export interface Span {
  first: number;
  last: number;
  brokeAt: number;
}

/** One quantity against the ticks, over the band in which the law allows it. */
export function drawPlot(name: string, all: readonly Sample[], span: Span, isBroken: boolean): Markup {
  const samples = thin(all, ({ tick }) => tick >= span.brokeAt);
  const [low, high] = rangeOf(samples.flatMap(({ value, min, max }) => [value, min, max]));
  const across = (tick: number): number => round((1000 * (tick - span.first)) / (span.last - span.first));
  const up = (value: number): number =>
    round(clamp(high > low ? 90 - (80 * (value - low)) / (high - low) : 50, -5, 105));
  const line = (of: (sample: Sample) => number, list = samples): string =>
    list
      .flatMap((each) => (Number.isNaN(of(each)) ? [] : [`${across(each.tick)},${up(of(each))}`]))
      .join(" ");
  // A bound that was asked for once is drawn across the plot.
  const bounds =
    samples.length > 1 ? samples : [span.first, span.last].map((tick) => ({ ...samples[0], tick }));
  const [upper, lower] = [line(({ max }) => max, bounds), line(({ min }) => min, bounds.toReversed())];
  const outside = samples.filter(
    ({ value, min, max }) => isDrawable([value]) && !(value >= min && value <= max),
  );
  const isBounded = samples.some(({ min, max }) => min > -Infinity || max < Infinity);
  const values = JSON.stringify(samples.map(({ tick, value }) => [tick, String(round(value))]));
  const [top, bottom] = labelsOf(high, low);
  return html`<figure class="${isBroken ? "plot broken" : "plot"}" data-values="${values}">
    <figcaption><span>${capitalised(name)}</span><span class="value"></span></figcaption>
    <div class="chart"><svg role="img" aria-label="${`A plot of ${name}, from ${bottom} to ${top}`}" viewBox="0 0 1000 100" preserveAspectRatio="none">
      ${isBounded && html`<polygon class="allowed" points="${upper} ${lower}"/><polyline class="bound" points="${upper}"/><polyline class="bound" points="${lower}"/>`}
      <path class="mark" d="M${across(span.brokeAt)} 0v100"/><polyline class="curve" points="${line(({ value }) => value)}"/>
      ${outside.length > 0 && html`<path class="dot" d="M${line(({ value }) => value, outside.slice(0, 1))}h0"/>`}
      <path class="now" d="M0 0v100"/></svg>
      <span class="high">${top}</span><span class="low">${bottom}</span></div>
    ${isBroken && html`<p class="key"><span class="allowed">allowed</span><span class="mark">tick ${span.brokeAt}, where it broke</span></p>`}
  </figure>`;
}

/** With as few digits as tell them apart. */
function labelsOf(high: number, low: number): number[] {
  const digits = [3, 6, 9, 12].find((count) => round(high, count) !== round(low, count)) ?? 3;
  return [round(high, digits), round(low, digits)];
}
