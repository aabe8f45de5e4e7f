// Beats in which the way divides. The path goes round, and a fork goes straight over.
import { lerp, sin } from "hangtime/vehicles";
import { rounded } from "../../generation/compose.ts";
import type { Lay } from "./beats.ts";
import { can, hangCan, lip, rimFor, swell } from "./pieces.ts";
import { drive, mark, put, type Site, type Survey, spot } from "./survey.ts";

/** The radius of the bends by which the path leaves the straight line and comes back to it (m). */
const TURN_OFF = 55;
const NARROW = 15;

/** The path swings out by `angle` and round an arc of `radius`. `cross` draws the fork, which is `length` long. */
function divide(
  survey: Survey,
  side: number,
  angle: number,
  radius: number,
  cross: (fork: Survey, length: number) => Site,
): Site {
  const { pen, halfWidth } = survey;
  const { left, right } = pen;
  drive(pen, 24, { halfWidth, left: Math.min(left, 3), right: Math.min(right, 3) });
  const fork = { ...survey, pen: { ...pen, points: [] } };
  mark(fork.pen);
  const site = cross(fork, 2 * (radius + TURN_OFF) * sin(angle));
  survey.forks.push(fork.pen.points);
  const rise = fork.pen.y - pen.y;
  drive(pen, TURN_OFF * angle, { turn: -side * angle, halfWidth: NARROW });
  const round = (share: number): void =>
    drive(pen, 2 * share * radius * angle, { turn: 2 * share * side * angle, rise: share * rise });
  round(0.22);
  swell(survey, 0, 2 * NARROW, 1.2, 12);
  round(0.33);
  can(survey, 0, 0);
  round(0.17);
  swell(survey, 0, 2 * NARROW, 1.2, 12);
  round(0.28);
  drive(pen, TURN_OFF * angle, { turn: -side * angle, halfWidth });
  drive(pen, 20, { left, right });
  return site;
}

/** A crater too wide for its rim alone to throw a rover over: it takes a hop, and the thruster. */
export const greatCrater: Lay = (survey, size, side) => {
  const radius = rounded(lerp(48, 58, size));
  return divide(survey, side, 1.1, radius + 52, (fork, length) => {
    const { pen } = fork;
    const rim = rimFor(radius, 0.3);
    can(fork, 45, 0);
    drive(pen, length / 2 - radius, { halfWidth: 26 });
    hangCan(fork, 0, rim, 0.3);
    drive(pen, radius, { halfWidth: radius });
    const site = { ...spot(pen), size: radius };
    put(fork.bowls, site, radius, 0.17 * radius, rim);
    put(fork.craters, site, 0.55 * radius);
    fork.ridges.push({ ...spot(pen), length: 0, height: 6, before: 13, after: 13, sharp: 0 });
    drive(pen, radius, { halfWidth: 26 });
    drive(pen, length / 2 - radius, { rise: -5, halfWidth: survey.halfWidth });
    return site;
  });
};

/** A hole in the roof of a lava tube. */
export const skylight: Lay = (survey, size, side) => {
  const radius = rounded(lerp(19, 28, size));
  return divide(survey, side, 0.85, radius + 56, (fork, length) => {
    const { pen } = fork;
    const rim = rounded(rimFor(radius, 0.27), 1);
    can(fork, 36, 0);
    drive(pen, length / 2 - radius - 8, { halfWidth: NARROW });
    hangCan(fork, 0, rim, 0.27);
    const site = { ...spot(pen, radius), size: radius };
    fork.rilles.push({ ...spot(pen, radius), length: 0, width: 2 * radius, depth: 45, rim, meander: 0 });
    drive(pen, 2 * radius, { rise: -1 });
    drive(pen, length / 2 - radius + 8, { rise: -6, halfWidth: survey.halfWidth });
    return site;
  });
};

/** A narrow road over a spur, which ends in the air. */
export const highRoad: Lay = (survey, size, side) =>
  divide(survey, side, 0.75, lerp(75, 95, size), (fork, length) => {
    const { pen } = fork;
    drive(pen, 0.2 * length, { halfWidth: 12 });
    drive(pen, 0.25 * length, { rise: lerp(3, 5, size), halfWidth: 9 });
    const site = { ...spot(pen, 0, side * 42), size: 14 };
    lip(fork, 0, 14, 1.5, 0.16);
    hangCan(fork, 0, 1.2, 0.22);
    drive(pen, 0.55 * length, { rise: -lerp(8, 11, size), halfWidth: survey.halfWidth });
    return site;
  });
