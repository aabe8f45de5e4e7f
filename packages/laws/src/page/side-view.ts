import { hypot, lerp } from "hangtime/vehicles";
import { heightOfLine, type Points } from "../line.ts";
import type { Pose, Scenery } from "../recording.ts";
import { type Box, boxRound, squareRound, thin } from "./geometry.ts";
import { html, type Markup } from "./markup.ts";
import { drawView, OVERSCAN, type Track, type View } from "./view.ts";

export type HeightAt = Exclude<Scenery["ground"], Points>;

/** About how many times the ground is read along a section, and past each of its ends. */
const READINGS = 600;

/** A world of two dimensions. */
export function drawSide(
  ground: Points,
  scenery: Scenery,
  paths: readonly Pose[][],
  brokeAt: number,
): Markup {
  const tracks = paths.map((poses) => poses.map(({ x, y, tick }) => [x, y, tick]));
  const { radius = 0, props = [], seams } = scenery;
  const dots = (seams?.x ?? []).map((x) => ({ name: "seam", circle: [x, heightOfLine(ground, x), 0] }));
  return drawOver(ground, { title: "From the side", tracks, brokeAt, radius, props: [...props, ...dots] });
}

/** A world of three, cut along the path and laid flat. */
export function drawSection(heightAt: HeightAt, scenery: Scenery, poses: Pose[], brokeAt: number): Markup {
  const { radius = 0, seams } = scenery;
  const length = distancesAlong(poses)[poses.length - 1];
  const [first, last] = [poses[0], poses[poses.length - 1]];
  const { top, bottom } = boxRound(
    poses.map(({ y }) => [0, y]),
    4 * radius,
  );
  const reach = (OVERSCAN / 2) * Math.max(length, top - bottom);
  const route = [beyond(first, poses, reach), ...poses, beyond(last, poses.toReversed(), reach)];
  const along = distancesAlong(route);
  const ground = route.slice(1).flatMap((to, i) => {
    const from = route[i];
    const count = Math.ceil((READINGS * (along[i + 1] - along[i])) / reach) + 1;
    // A thin wall lies between any even readings, so the ground is read at each seam too.
    const crossings = (["x", "z"] as const).flatMap((axis) =>
      (seams?.[axis] ?? []).map((seam) => (seam - from[axis]) / (to[axis] - from[axis])),
    );
    return [...Array.from({ length: count }, (_, n) => n / count), ...crossings.filter((t) => t > 0 && t < 1)]
      .sort((a, b) => a - b)
      .map((t) => [
        lerp(along[i], along[i + 1], t),
        heightAt(lerp(from.x, to.x, t), lerp(from.z, to.z, t), lerp(from.tick, to.tick, t)),
      ]);
  });
  const track: Track = poses.map(({ y, tick }, i) => [along[i + 1], y, tick]);
  return drawOver(ground, {
    title: "From the side, along the path",
    tracks: [track],
    brokeAt,
    radius,
    props: [],
  });
}

function distancesAlong(poses: readonly Pose[]): number[] {
  let sum = 0;
  return poses.map(({ x, z }, i) => {
    if (i > 0) sum += hypot(x - poses[i - 1].x, z - poses[i - 1].z);
    return sum;
  });
}

/** `reach` past one end of a path, straight on. `poses` begin at that end. */
function beyond(end: Pose, poses: readonly Pose[], reach: number): Pose {
  const from = poses.find(({ x, z }) => x !== end.x || z !== end.z) ?? { x: end.x, z: end.z - 1 };
  const times = reach / hypot(end.x - from.x, end.z - from.z);
  return { ...end, x: end.x + times * (end.x - from.x), z: end.z + times * (end.z - from.z) };
}

function drawOver(ground: Points, view: Omit<View, "box" | "drawGround">): Markup {
  const poses = view.tracks.flat();
  const box = boxRound([...poses, ...poses.map(([x]) => [x, heightOfLine(ground, x)])], 4 * view.radius);
  const drawn = squareRound(box, OVERSCAN);
  const [focus] = view.tracks[0].find(([, , tick]) => tick >= view.brokeAt) ?? [box.right];
  const line = thin(crop(ground, drawn), ([x]) => x >= focus);
  const floor = [line[line.length - 1], line[0]].map(([x]) => [x, drawn.bottom]);
  return drawView({
    ...view,
    box,
    drawGround: (pen) => html`<polygon class="earth" points="${pen.line([...line, ...floor])}"/>
      <polyline class="ground" points="${pen.line(line)}"/>`,
  });
}

function crop(ground: Points, { left, right }: Box): Points {
  const [from, to] = [Math.max(left, ground[0][0]), Math.min(right, ground[ground.length - 1][0])];
  const within = ground.filter(([x]) => x > from && x < to);
  return [[from, heightOfLine(ground, from)], ...within, [to, heightOfLine(ground, to)]];
}
