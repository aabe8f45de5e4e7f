import type { Preview } from "../modes/view.ts";
import type { Point } from "../render/shapes.ts";
import { svg } from "./dom.ts";

const [WIDTH, HEIGHT, MARGIN] = [100, 40, 3];

/** A course's thumbnail, fitted to its box. */
export function drawPreview({ lines, dots = [], stretch = false }: Preview): SVGElement {
  const all = lines.flat();
  const [xs, ys] = [all.map(({ x }) => x), all.map(({ y }) => y)];
  const [left, right, low, high] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const across = (WIDTH - 2 * MARGIN) / (right - left || 1);
  const up = (HEIGHT - 2 * MARGIN) / (high - low || 1);
  const [scaleX, scaleY] = stretch ? [across, up] : [Math.min(across, up), Math.min(across, up)];
  const place = ({ x, y }: Point): string =>
    `${(WIDTH / 2 + (x - (left + right) / 2) * scaleX).toFixed(1)} ${(HEIGHT / 2 - (y - (low + high) / 2) * scaleY).toFixed(1)}`;
  return svg(
    "svg",
    { class: "preview", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" },
    svg("path", { d: lines.map((line) => `M${line.map(place).join("L")}`).join("") }),
    svg("path", { class: "dots", d: dots.map((dot) => `M${place(dot)}h0`).join("") }),
  );
}
