import type { Preview } from "../modes/view.ts";
import { cssColour } from "../render/colour.ts";
import type { Point } from "../render/shapes.ts";
import { svg } from "./dom.ts";

const [WIDTH, HEIGHT, MARGIN] = [100, 40, 3];
/** What a landscape leaves above and below its highest and lowest points, and the radius of a hoop. */
const [SKY, EARTH, HOOP] = [7, 5, 4.5];

/** A course's thumbnail, fitted to its box. */
export function drawPreview(preview: Preview): SVGElement {
  const { lines, land = [], shores = [], hoops = [], dots = [], stretch = false, colours } = preview;
  const all = [...lines, ...land, dots].flat();
  const [xs, ys] = [all.map(({ x }) => x), all.map(({ y }) => y)];
  const [left, right, low, high] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const [side, above, below] = land.length > 0 && colours ? [0, SKY, EARTH] : [MARGIN, MARGIN, MARGIN];
  const across = (WIDTH - 2 * side) / (right - left || 1);
  const up = (HEIGHT - above - below) / (high - low || 1);
  const [scaleX, scaleY] = stretch ? [across, up] : [Math.min(across, up), Math.min(across, up)];
  const place = ({ x, y }: Point): string =>
    `${(WIDTH / 2 + (x - (left + right) / 2) * scaleX).toFixed(1)} ${((HEIGHT + above - below) / 2 - (y - (low + high) / 2) * scaleY).toFixed(1)}`;
  const stroke = (line: Point[]): string => `M${line.map(place).join("L")}`;
  const solid = (line: Point[]): string => `${stroke(line)}V${HEIGHT + 1}H${place(line[0]).split(" ")[0]}z`;
  const hoop = (foot: Point): string => `M${place(foot)}a${HOOP} ${HOOP} 0 1 1 .1 0`;
  return svg(
    "svg",
    {
      class: colours ? "preview landscape" : "preview",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      preserveAspectRatio: stretch && colours && "none",
      style: colours && styleOf(colours),
      "aria-hidden": "true",
    },
    ...shores.map(({ colour, outlines }) =>
      svg("path", {
        fill: cssColour(colour),
        stroke: "none",
        d: outlines.map((outline) => `${stroke(outline)}z`).join(""),
      }),
    ),
    svg("path", { class: "land", d: land.map(solid).join("") }),
    svg("path", { class: "edge", d: land.map(stroke).join("") }),
    svg("path", { d: [...lines.map(stroke), ...hoops.map(hoop)].join("") }),
    svg("path", { class: "dots", d: dots.map((dot) => `M${place(dot)}h0`).join("") }),
  );
}

function styleOf({ skies, isAcross, earth, edge }: NonNullable<Preview["colours"]>): string {
  const sky = `linear-gradient(${isAcross ? 90 : 180}deg, ${skies.map(cssColour).join(", ")})`;
  return `background: ${sky}; --earth: ${cssColour(earth)}; --edge: ${cssColour(edge)}`;
}
