import { createLand, type HoverCourse } from "hangtime/modes";
import { CREAM, mix } from "../../render/colour.ts";
import type { Point } from "../../render/shapes.ts";
import type { Preview } from "../view.ts";
import { coastOf } from "./land/coasts.ts";
import { onSpoke, spokesOf } from "./land/outline.ts";
import { paletteOf } from "./palette.ts";

/** The length of a side of a shore (m). */
const SIDE = 30;
const TURNS = 24;

/** A chart, turned so that the lap is as large as the tile allows. */
export function hoverPreview(course: HoverCourse): Preview {
  const { gates = [], line, shortcuts = [], landmark } = course;
  const lap = line ?? gates.map(({ x, z }) => [x, z]);
  const place = flattest(lap);
  const loop = [...lap, ...lap.slice(0, 1)].map(place);
  if (!line) return { lines: [loop], dots: loop };

  const { sea, light } = paletteOf(course);
  const { sand, turf, strata, masonry } = coastOf(course);
  const { pieces } = createLand(course);
  const shores = (colour: number, ...kinds: string[]): NonNullable<Preview["shores"]>[number] => ({
    colour: mix(colour, light, 0.22),
    outlines: pieces
      .filter(({ kind }) => kinds.includes(kind))
      .map((piece) =>
        spokesOf(piece, SIDE).map((spoke) => {
          const [x, , z] = onSpoke(spoke, piece.radius, 0);
          return place([x, z]);
        }),
      ),
  });
  return {
    lines: [loop, ...shortcuts.map((shortcut) => shortcut.line.map(place))],
    dots: landmark ? [place([landmark.x, landmark.z])] : [],
    shores: [
      shores(mix(sand, sea.shallows, 0.4), "sandbar"),
      shores(mix(mix(...turf, 0.4), strata[0], 0.2), "island", "pillar"),
      shores(masonry, "wall"),
    ],
    colours: {
      skies: [sea.trough, mix(sea.trough, sea.crest, 0.5)],
      isAcross: true,
      earth: sand,
      edge: CREAM,
    },
  };
}

/** The view from above in which a path is least tall. */
function flattest(path: readonly (readonly number[])[]): (point: readonly number[]) => Point {
  const views = Array.from({ length: TURNS }, (_, i) => {
    const [east, north] = [Math.sin((Math.PI * i) / TURNS), Math.cos((Math.PI * i) / TURNS)];
    const place = ([x, z]: readonly number[]): Point => ({
      x: x * east + z * north,
      y: z * east - x * north,
    });
    const ys = path.map((point) => place(point).y);
    return { place, height: Math.max(...ys) - Math.min(...ys) };
  });
  return views.reduce((best, view) => (view.height < best.height ? view : best)).place;
}
