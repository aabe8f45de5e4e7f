// The stretches that a route is strung from. Each has a safe line and a bold one, and ends with room to land.
import { lerp } from "hangtime/vehicles";
import { rounded } from "../../generation/compose.ts";
import { boulders, can, crater, hangCan, lip, rimFor, runOut, swell } from "./pieces.ts";
import { drive, type Site, type Survey, spot } from "./survey.ts";

/** `size` runs from 0 to 1. `side` is where the bold line is, or the way that it turns: -1 for the left, or 1. */
export type Lay = (survey: Survey, size: number, side: number) => Site;

/** Off the way, on the given side. */
function beside({ pen }: Survey, side: number, ahead = 30): Site {
  return { ...spot(pen, ahead, side * (pen.halfWidth + 34)), size: 14 };
}

/** A swell right across the way, which is higher on one side. */
export const crest: Lay = (survey, size, side) => {
  const { pen, halfWidth } = survey;
  drive(pen, 30, { halfWidth });
  const site = beside(survey, side);
  swell(survey, 0, 2 * halfWidth, lerp(2.6, 3.4, size), 19);
  swell(survey, 0.6 * side * halfWidth, 0.5 * halfWidth, 1, 20);
  drive(pen, 72, { rise: -lerp(3, 6, size) });
  can(survey, 0, -0.5 * side * halfWidth);
  return site;
};

/** A ramp on one side, with a can above it and boulders behind. The other side has only a step. */
export const kicker: Lay = (survey, size, side) => {
  const { pen, halfWidth } = survey;
  const [height, grade, aside] = [lerp(2, 3, size), lerp(0.2, 0.25, size), 0.4 * side * halfWidth];
  drive(pen, 40, { halfWidth });
  const site = beside(survey, side);
  lip(survey, 0, 2 * halfWidth, 1.2, 0.15);
  lip(survey, aside, 0.7 * halfWidth, height - 1.2, grade - 0.15);
  hangCan(survey, aside, height, grade);
  drive(pen, 22);
  boulders(survey, 0.2 * side * halfWidth, 0.9 * side * halfWidth);
  runOut(survey, lerp(80, 96, size), -lerp(5, 8, size), side);
  return site;
};

/** A crater to jump from rim to rim, or to go round by a step. */
export const bowl: Lay = (survey, size, side) => {
  const { pen, halfWidth } = survey;
  const radius = lerp(15, 24, size);
  const aside = 0.45 * side * radius;
  drive(pen, 42, { halfWidth: radius + 12 });
  const site = { ...spot(pen, radius, aside), size: rounded(radius) };
  crater(survey, radius, aside, radius, 0.25);
  hangCan(survey, aside, rimFor(radius, 0.25), 0.25);
  drive(pen, radius);
  lip(survey, -side * (0.78 * radius + 12), 0.45 * radius + 6, 1.1, 0.14);
  drive(pen, radius);
  drive(pen, lerp(78, 68, size), { rise: -5, halfWidth });
  return site;
};

/** The ground falls away past a brink, and a ramp stands on one side of it. */
export const drop: Lay = (survey, size, side) => {
  const { pen, halfWidth } = survey;
  drive(pen, 40, { rise: 2, halfWidth });
  const site = beside(survey, side);
  lip(survey, 0, 2 * halfWidth, 1.2, 0.13);
  lip(survey, 0.45 * side * halfWidth, 0.6 * halfWidth, 1, 0.08);
  hangCan(survey, 0.45 * side * halfWidth, 2, 0.22);
  drive(pen, 30, { rise: -3, halfWidth: halfWidth + 5 });
  runOut(survey, lerp(110, 130, size), -lerp(14, 22, size), side);
  return site;
};

/** A climb to a shelf. Its brink throws a rover onto the top, and its lower side has a can. */
export const shelf: Lay = (survey, size, side) => {
  const { pen, halfWidth } = survey;
  drive(pen, 30, { rise: 1.5, halfWidth });
  can(survey, 10, -0.5 * side * halfWidth);
  drive(pen, 36, { rise: lerp(4, 6, size) });
  const site = beside(survey, side);
  lip(survey, 0, 2 * halfWidth, 1, 0.12);
  lip(survey, 0.45 * side * halfWidth, 0.7 * halfWidth, 0.8, 0.08);
  runOut(survey, 96, -2, side);
  return site;
};

/** Two swells, each higher on one side, to be taken one at a time or both at once. */
export const moguls: Lay = (survey, size, side) => {
  const { pen, halfWidth } = survey;
  drive(pen, 28, { halfWidth });
  const site = beside(survey, side);
  for (const each of [side, -side]) {
    swell(survey, 0, 2 * halfWidth, lerp(1.1, 1.4, size), 12);
    swell(survey, 0.5 * each * halfWidth, 0.6 * halfWidth, 0.7, 12);
    can(survey, 0, -0.6 * each * halfWidth);
    drive(pen, 54, { rise: -2 });
  }
  return site;
};

/** A rille that everyone leaps. Its rim is the ramp, and a can hangs over it. */
export const leap: Lay = (survey, size, side) => {
  const { pen, halfWidth } = survey;
  const width = rounded(lerp(22, 36, size));
  const rim = rounded(rimFor(width / 2, 0.29), 1);
  drive(pen, 64, { rise: -2, halfWidth });
  const site = { ...spot(pen, width / 2, -side * (halfWidth + 16)), size: width / 2 + 10 };
  survey.rilles.push({ ...spot(pen, width / 2), length: 700, width, depth: 26, rim, meander: 16 });
  hangCan(survey, 0.3 * side * halfWidth, rim, 0.25);
  drive(pen, width, { rise: -1.5, halfWidth: halfWidth + 4 });
  runOut(survey, 104, -10, side);
  return site;
};

/** The rail of a mass driver: a dive, and then the longest flight there is. A track goes down beside it. */
export const driver: Lay = (survey, size, side) => {
  const { pen, halfWidth } = survey;
  const aside = 0.3 * side * halfWidth;
  drive(pen, 30, { halfWidth });
  can(survey, 20, aside);
  drive(pen, 70, { rise: -4 });
  const site = { ...spot(pen, 0, aside), size: 60 };
  lip(survey, aside, 12, 7, lerp(0.3, 0.36, size));
  hangCan(survey, aside, 7, lerp(0.28, 0.34, size));
  drive(pen, 50, { rise: -3, halfWidth: halfWidth + 8 });
  runOut(survey, 150, -21, side);
  return site;
};

/** A bend, with boulders on its inside to hop or to run wide of, and a can on its outside. */
export const bend: Lay = (survey, size, side) => {
  const { pen, halfWidth } = survey;
  const half = { turn: side * lerp(0.25, 0.55, size), rise: 1.5, halfWidth };
  drive(pen, lerp(34, 46, size), half);
  // Outside the bend, where a driver has faced it for a while.
  const site = beside(survey, -side, 70);
  boulders(survey, 0.35 * side * halfWidth, 0.95 * side * halfWidth);
  can(survey, 0, -0.2 * side * halfWidth);
  drive(pen, lerp(34, 46, size), half);
  return site;
};

/** A bend with a small crater in its middle: the inside is shorter, and narrow. */
export const chicane: Lay = (survey, size, side) => {
  const { pen, halfWidth } = survey;
  const half = { turn: side * lerp(0.2, 0.45, size), rise: 1, halfWidth };
  drive(pen, 42, half);
  const site = beside(survey, -side);
  crater(survey, 0, -0.15 * side * halfWidth, lerp(5, 7, size), 0.12);
  can(survey, 0, 0.62 * side * halfWidth);
  drive(pen, 42, half);
  return site;
};
