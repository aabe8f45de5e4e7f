// The racing line and the shortcuts, cut up at the gates, so that a pilot looks only at the leg that it is on.
import { atan2, cos, hypot, lerp, sin, wrapAngle } from "hangtime/vehicles";
import type { Gate } from "../course.ts";
import type { Path, SeaLayout, Shortcut } from "./layout.ts";

/** Between the marks of a way (m). */
export const SPACING = 4;
/** How many marks a way goes on for past its gate, to be looked ahead to. */
const RUN_ON = 45;

export interface Mark {
  x: number;
  z: number;
  /** Of the way from here, unwrapped, so that a difference is how far it turns (rad). */
  heading: number;
}

/** From one gate to the next, which is at `marks[end]`. */
export interface Way {
  marks: readonly Mark[];
  end: number;
  takes?: Shortcut["takes"];
}

/** The ways to one gate: along the line, and perhaps by a shortcut. */
export interface Leg {
  main: Way;
  shortcut?: Way;
  /** Along the line, for a rider who will take the shortcut that begins at this gate. */
  approach?: Way;
}

type Point = Path[number];

/** For each gate in turn, the index of the first point that is past it. It stops at a gate that `line` misses. */
export function findPassings(line: Path, gates: readonly Gate[]): number[] {
  const passings: number[] = [];
  for (let i = 1; i < line.length && passings.length < gates.length; i++)
    if (passes(line[i - 1], line[i], gates[passings.length])) passings.push(i);
  return passings;
}

function passes(from: Point, to: Point, { x, z, heading, width }: Gate): boolean {
  const [before, after] = [from, to].map((at) => (at[0] - x) * sin(heading) + (at[1] - z) * cos(heading));
  if (!(before < 0 && after >= 0)) return false;
  const [atX, atZ] = between(from, to, before / (before - after));
  return hypot(atX - x, atZ - z) <= width / 2;
}

/** Twice round, evenly spaced, so that every leg is whole wherever the line begins. */
export function lapsOfLine(line: Path): Path {
  return spaced([...line, ...line, line[0]]);
}

/** The gate that a shortcut leads to, or -1: it must begin at the gate before, and end at that one. */
export function gateAfter({ line }: Shortcut, gates: readonly Gate[]): number {
  const isAt = ({ x, z, width }: Gate, at: Point): boolean => hypot(at[0] - x, at[1] - z) <= width / 2;
  return gates.findIndex(
    (gate, i) => isAt(gate, line[line.length - 1]) && isAt(gates.at(i - 1) as Gate, line[0]),
  );
}

/** One for each gate. A course with no line has none. */
export function createLegs({ line, shortcuts = [] }: SeaLayout, gates: readonly Gate[]): Leg[] {
  if (!line) return [];
  const twice = lapsOfLine(line);
  const passings = findPassings(twice, gates);
  const lap = (twice.length - 1) / 2;
  const stretch = (from: number, count: number): Point[] =>
    Array.from({ length: count }, (_, i) => twice[(from + i + lap) % lap]);
  const leadTo = shortcuts.map((shortcut) => gateAfter(shortcut, gates));
  return passings.map((to, gate) => {
    const from = (gate > 0 ? passings[gate - 1] : passings[gates.length - 1] - lap) - 1;
    const onward = stretch(to + 1, RUN_ON);
    const shortcut = shortcuts[leadTo.indexOf(gate)];
    const next = shortcuts[leadTo.indexOf((gate + 1) % gates.length)];
    const points = stretch(from, Math.max(2, to + 1 - from));
    return {
      main: wayOf(points, onward),
      approach: next && wayOf(points, spaced(next.line).slice(2), next.takes),
      shortcut: shortcut && wayOf(spaced(shortcut.line), onward, shortcut.takes),
    };
  });
}

function wayOf(points: Path, onward: Path, takes?: Shortcut["takes"]): Way {
  const all = [...points, ...onward];
  let heading = 0;
  const marks = all.slice(0, -1).map(([x, z], i) => {
    heading += wrapAngle(atan2(all[i + 1][0] - x, all[i + 1][1] - z) - heading);
    return { x, z, heading };
  });
  return { marks, end: points.length - 1, takes };
}

export function lengthOf(path: Path): number {
  return path.reduce((sum, point, i) => sum + (i > 0 ? gap(path[i - 1], point) : 0), 0);
}

/** An even number of equal steps along a path. */
export function spaced(path: Path): Path {
  const length = lengthOf(path);
  const steps = 2 * Math.ceil(length / SPACING / 2);
  let [next, passed] = [1, 0];
  return Array.from({ length: steps + 1 }, (_, i) => {
    const along = (length * i) / steps;
    while (next < path.length - 1 && passed + gap(path[next - 1], path[next]) < along)
      passed += gap(path[next - 1], path[next++]);
    return between(path[next - 1], path[next], (along - passed) / (gap(path[next - 1], path[next]) || 1));
  });
}

function between(from: Point, to: Point, share: number): Point {
  return [lerp(from[0], to[0], share), lerp(from[1], to[1], share)];
}

function gap(from: Point, to: Point): number {
  return hypot(to[0] - from[0], to[1] - from[1]);
}
