import type { Roll } from "../art.ts";
import { arc, type Pen } from "../pen.ts";

/** A flat-topped cliff on a skirt of scree, lit from the right. */
export function drawButte(
  pen: Pen,
  colour: number,
  lit: number,
  reach: number,
  height: number,
  roll: Roll,
): void {
  const [step, shoulder] = [reach * roll(-0.6, 0.1), roll(0.78, 0.94)];
  const [foot, skirt] = [0.44, reach + 1.05 * height];
  pen.at(
    0,
    0,
    1,
    () => {
      pen.skyline(colour, 0, [
        -skirt,
        0,
        -reach - 0.4 * height,
        0.2,
        -reach - 5,
        foot,
        -reach,
        shoulder - 0.04,
        5 - reach,
        shoulder,
        step,
        shoulder,
        step + 4,
        1,
        reach - 6,
        1,
        reach - 2,
        0.94,
        reach + 5,
        foot,
        reach + 0.4 * height,
        0.2,
        skirt,
        0,
      ]);
      const turn = reach * roll(0.35, 0.6);
      pen.shape(lit, [
        turn,
        1,
        reach - 6,
        1,
        reach - 2,
        0.94,
        reach + 5,
        foot,
        turn - 5,
        foot + 0.04,
        turn + 4,
        0.7,
      ]);
      pen.shape(
        lit,
        [
          reach + 0.4 * height,
          0.2,
          skirt,
          0,
          turn + 0.3 * height,
          0,
          turn + 9,
          0.24,
          turn - 5,
          foot,
          reach + 5,
          foot,
        ],
        0.55,
      );
      for (let x = 10 - reach; x < turn - 12; x += roll(12, 38))
        pen.shape(
          lit,
          [x, shoulder - roll(0.03, 0.12), x + roll(3, 8), foot + 0.04, x - 1, foot + 0.02],
          0.4,
        );
      for (const y of [0.5, 0.56, 0.72]) pen.box(lit, -reach, y, 2 * reach, 0.014, 0.3);
    },
    height,
  );
}

/** About 110 high. */
export function drawSaguaro(pen: Pen, colour: number, roll: Roll): void {
  pen.box(colour, -7, -25, 14, 128);
  pen.oval(colour, 0, 103, 7);
  for (const side of [-1, 1]) {
    const [elbow, rise] = [roll(42, 68), roll(10, 26)];
    pen.at(0, elbow, side, () => {
      pen.stroke(colour, 10, [0, -14, ...arc(10, 0, 14, -Math.PI / 2, 0, 4), 24, rise]);
      pen.stroke(colour, 9, arc(10, 0, 14, -1.8, 0.2, 4));
      pen.oval(colour, 24, rise, 5);
    });
  }
}

/** A fan of blades, about 50 high. */
export function drawAgave(pen: Pen, colour: number, roll: Roll): void {
  for (let angle = 0.3; angle < 2.9; angle += 0.28) {
    const [x, y] = [Math.cos(angle), Math.sin(angle)].map((part) => part * roll(40, 52));
    pen.shape(colour, [
      0,
      -6,
      0.4 * x + 0.08 * y,
      0.4 * y - 0.08 * x,
      x,
      y,
      0.4 * x - 0.08 * y,
      0.4 * y + 0.08 * x,
    ]);
  }
}

/** A ring with spokes. */
export function drawWheel(
  pen: Pen,
  colour: number,
  x: number,
  y: number,
  radius: number,
  spokes: number,
  width: number,
): void {
  const ends = arc(x, y, radius, 0, 2 * Math.PI, spokes);
  pen.stroke(colour, width, arc(x, y, radius));
  for (let i = 0; i < spokes; i++) pen.stroke(colour, width / 2, [x, y, ends[2 * i], ends[2 * i + 1]]);
  pen.oval(colour, x, y, radius / 6);
}
