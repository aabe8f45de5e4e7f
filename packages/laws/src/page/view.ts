// A picture of paths in their terrain, drawn as SVG. The page's script only moves the bodies and the camera.
import type { Points } from "../line.ts";
import type { Prop } from "../recording.ts";
import { type Box, isDrawable, squareRound } from "./geometry.ts";
import { html, type Markup, round } from "./markup.ts";

/** `[across, up, tick]` for each pose. */
export type Track = Points;

export interface View {
  title: string;
  /** What is shown before any zoom. */
  box: Box;
  /** The first is the one that the camera follows. */
  tracks: readonly Track[];
  brokeAt: number;
  radius: number;
  props: readonly Prop[];
  drawGround(pen: Pen): Markup;
}

/** Turns the world's coordinates into the picture's. */
export interface Pen {
  /** The picture's units in one of the world's. */
  scale: number;
  at(point: readonly number[]): number[];
  line(points: Points): string;
}

/** How much wider than its box a view is drawn, so that it fills a frame of any shape. */
export const OVERSCAN = 4;
const MOST_PROPS = 2000;

export function drawView({ title, box, tracks, brokeAt, radius, props, drawGround }: View): Markup {
  const [first] = tracks;
  // Browsers draw in single precision, so the origin is put where detail matters most.
  const [x0, y0] = first.findLast(([, , tick]) => tick <= brokeAt) ?? first[0];
  const scale = 1000 / Math.max(box.right - box.left, box.top - box.bottom);
  const at = ([x, y]: readonly number[]): number[] => [round((x - x0) * scale), round((y0 - y) * scale)];
  const pen: Pen = { scale, at, line: (points) => points.filter(isDrawable).map(at).join(" ") };
  const frame = [...at([box.left, box.top]), (box.right - box.left) * scale, (box.top - box.bottom) * scale];
  const shown = props.filter((prop) => isNear(prop, squareRound(box, OVERSCAN))).slice(0, MOST_PROPS);
  const bodies = tracks.map((track, i) => {
    const poses = JSON.stringify(track.map((pose) => [pose[2], ...at(pose)]));
    return html`<g class="${i === 0 ? "track main" : "track"}" data-poses="${poses}">
      <polyline class="ahead" points="${pen.line(track)}"/><polyline class="behind"/><path class="steps"/>
      <g class="body"><circle r="${radius * scale}"/><path class="dot" d="M0 0h0"/></g></g>`;
  });
  return html`<figure class="view" data-frame="${JSON.stringify(frame)}" data-scale="${scale}">
    <figcaption><span>${title}</span><span class="width"></span></figcaption>
    <svg role="img" aria-label="${title}" viewBox="${frame.join(" ")}">${drawGround(pen)}
      ${shown.map((prop) => drawProp(prop, pen))}<path class="breach" d="M0 0h0"/>${bodies.reverse()}</svg>
    ${shown.length > 0 && html`<p class="key">${[...new Set(shown.map(({ name }) => name))].map((name) => html`<span data-prop="${name}">${name}</span>`)}</p>`}
  </figure>`;
}

function isNear(prop: Prop, { left, right, bottom, top }: Box): boolean {
  const [points, reach] = "line" in prop ? [prop.line, 0] : [[prop.circle], prop.circle[2]];
  const spans = (axis: number, low: number, high: number): boolean =>
    points.some((point) => point[axis] + reach >= low) && points.some((point) => point[axis] - reach <= high);
  return spans(0, left, right) && spans(1, bottom, top);
}

function drawProp(prop: Prop, { at, line, scale }: Pen): Markup {
  const label = html`<title>${prop.name}</title>`;
  if ("line" in prop)
    return html`<polyline data-prop="${prop.name}" points="${line(prop.line)}">${label}</polyline>`;
  const [[x, y], radius] = [at(prop.circle), prop.circle[2] * scale];
  return radius > 0
    ? html`<circle data-prop="${prop.name}" cx="${x}" cy="${y}" r="${round(radius)}">${label}</circle>`
    : html`<path data-prop="${prop.name}" class="dot" d="M${x} ${y}h0">${label}</path>`;
}
