// The small things that beats are made of. Each is set down by where the pen is.
import { randomBetween } from "hangtime/sim";
import { rounded } from "../../generation/compose.ts";
import { flankOf } from "./landforms.ts";
import { drive, put, type Survey, spot } from "./survey.ts";

/**
 * A can hangs this far past its lip, and this far above the line of the ramp (m). There, the arcs of slow and fast
 * rovers that have hopped are close together, and out of reach of any that has not.
 */
const HANG = { ahead: 26, above: 3.4 };
/** The soft floor's share of a bowl's radius. */
const SOFT = 0.72;

/** A ramp whose lip is at the pen, and is as steep as `grade` there. */
export function lip(survey: Survey, aside: number, length: number, height: number, grade: number): void {
  const [before, after] = [rounded((2 * height) / grade, 1), rounded(4 + 3 * height, 1)];
  const size = { length: rounded(length), height: rounded(height, 1), before, after };
  survey.ridges.push({ ...spot(survey.pen, 0, aside), ...size, sharp: 1 });
}

export function swell(survey: Survey, aside: number, length: number, height: number, slope: number): void {
  const size = {
    length: rounded(length),
    height: rounded(height, 1),
    before: rounded(slope),
    after: rounded(1.5 * slope),
  };
  survey.ridges.push({ ...spot(survey.pen, 0, aside), ...size, sharp: 0 });
}

/** For a rover that hops from a lip at the pen. */
export function hangCan({ pen, cans }: Survey, aside: number, height: number, grade: number): void {
  put(cans, spot(pen, HANG.ahead, aside), pen.y + height + 0.9 * grade * HANG.ahead + HANG.above);
}

export function can({ pen, cans }: Survey, ahead: number, aside: number): void {
  put(cans, spot(pen, ahead, aside));
}

/** The height of a rim that is as steep as `grade` at its top. */
export function rimFor(radius: number, grade: number): number {
  return (grade * flankOf(radius)) / 2;
}

/** A crater with a soft floor. */
export function crater(survey: Survey, ahead: number, aside: number, radius: number, grade: number): void {
  const centre = spot(survey.pen, ahead, aside);
  put(survey.bowls, centre, radius, 0.14 * radius, rimFor(radius, grade));
  put(survey.craters, centre, SOFT * radius);
}

/** A ragged row from one `aside` to another, too close to drive through and low enough to hop. */
export function boulders({ pen, random, boulders }: Survey, from: number, to: number): void {
  const gaps = Math.max(1, Math.round(Math.abs(to - from) / 4.5));
  for (let i = 0; i <= gaps; i++) {
    const radius = randomBetween(random, 1, 1.7);
    put(
      boulders,
      spot(pen, randomBetween(random, -1.5, 1.5), from + ((to - from) * i) / gaps),
      radius,
      0.55 * radius,
    );
  }
}

/** A long run-out, with a small crater where a short flight comes down: one more rim to skip from, or to dodge. */
export function runOut(survey: Survey, length: number, rise: number, side: number): void {
  const { pen, halfWidth, random } = survey;
  crater(
    survey,
    0.68 * length,
    -side * randomBetween(random, 0.35, 0.5) * halfWidth,
    randomBetween(random, 3.5, 5),
    0.11,
  );
  drive(pen, length, { rise });
}
