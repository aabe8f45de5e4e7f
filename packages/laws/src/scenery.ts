// A run of one of Hangtime's modes, as a failure's page draws it. It is read from the run, so it is the host's own.
import type { BmxRun, HoverRun, RoverRun, Run } from "hangtime/modes";
import { cos, createGround, type Ground, heightOn, lerp, sin } from "hangtime/vehicles";
import type { Points } from "./line.ts";
import type { Prop, Scenery } from "./recording.ts";

/** How far the ground is drawn past its ends, and how many lines stand for a parabola. */
const BEYOND = 1e8;
const CURVE_LINES = 16;
/** How far the rover's rim is drawn each way (m). */
const RIM_LENGTH = 1e5;

/** Undefined for a mode of the host's own. */
export function sceneryOf(run: Run): Scenery | undefined {
  const { course } = run as BmxRun | RoverRun | HoverRun;
  const common = { dt: run.dt, id: JSON.stringify(course) };
  if (course?.mode === "bmx") return { ...common, ...bmxScenery(run as BmxRun) };
  if (course?.mode === "rover") return { ...common, ...roverScenery(run as RoverRun) };
  if (course?.mode === "hover") return { ...common, ...hoverScenery(run as HoverRun) };
  return undefined;
}

function bmxScenery({ ground }: BmxRun): Scenery {
  const {
    decks = [],
    loops = [],
    rings = [],
    mud = [],
    ice = [],
    pads = [],
  } = ground.setPieces?.layout ?? {};
  const along = (name: string, spans: Points): Prop[] =>
    spans.map(([from, to]) => ({ name, line: outline(ground, from, to) }));
  const props = [
    ...decks.map(({ points }) => ({
      name: "deck",
      line: outline(createGround(points), points[0][0], points[points.length - 1][0]),
    })),
    ...loops.map(([x, radius]) => {
      const angle = ground.angleAt(x);
      return {
        name: "loop",
        circle: [x - radius * sin(angle), ground.heightAt(x) + radius * cos(angle), radius],
      };
    }),
    ...rings.map((circle) => ({ name: "ring", circle })),
    ...along("mud", mud),
    ...along("ice", ice),
    ...along("pad", pads),
  ];
  return { ground: outline(ground, -BEYOND, BEYOND), heightAt: ground.heightAt, props };
}

/** Each piece is drawn to both of its ends, so that a gap's or a wall's face is upright. */
function outline(ground: Ground, from: number, to: number): Points {
  return Array.from(ground.bend).flatMap((bend, piece) => {
    const [left, right] = [Math.max(from, ground.edges[piece]), Math.min(to, ground.edges[piece + 1])];
    const lines = bend === 0 ? 1 : CURVE_LINES;
    return Array.from({ length: left < right ? lines + 1 : 0 }, (_, i) => {
      const x = i === lines ? right : lerp(left, right, i / lines);
      return [x, heightOn(ground, piece, x)];
    });
  });
}

function roverScenery({ site: { terrain, route } }: RoverRun): Scenery {
  const objects = route.kind.map((name, i) => ({ name, circle: [route.x[i], route.z[i], route.radius[i]] }));
  const rims = [-route.halfWidth, route.halfWidth].map((x) => ({
    name: "rim",
    line: [-RIM_LENGTH, RIM_LENGTH].map((z) => [x, z]),
  }));
  return { ground: (x, z) => terrain.heightAt(x, z), props: [...objects, ...rims] };
}

function hoverScenery({ sea, circuit, dt }: HoverRun): Scenery {
  const props = circuit.posts.map((circle) => ({ name: "post", circle }));
  return { ground: (x, z, tick) => sea.heightAt(x, z, tick * dt), props };
}
