// Cairns, strings of flags, tents and falling snow.
import { mix } from "../../../../render/colour.ts";
import type { Palette } from "../../palette.ts";
import { type Drift, LAMP, rollOf, type Sketch } from "../art.ts";
import { hanging, type Pen, pointsOf, trace } from "../pen.ts";
import { hasRoom, type Stretch } from "../stretch.ts";
import { drawShard } from "./shapes.ts";

const FLAGS = [0xe0506a, 0xf4f0e8, 0x4f9fe8, 0xf2dc6a];

export function drawTrackside(pen: Pen, stretch: Stretch, { trackside, earth, edge, ridges }: Palette): void {
  const { heightAt, width } = stretch;
  const roll = rollOf(stretch.random);
  const stone = mix(trackside, ridges[3], 0.5);
  const camp = roll(120, width - 120);
  if (hasRoom(stretch, camp, 90)) {
    const ends = [camp - 85, heightAt(camp - 85) + 96, camp + 85, heightAt(camp + 85) + 80];
    for (const { x, y } of pointsOf(ends)) pen.stroke(stone, 2.6, [x, y + 4, x, heightAt(x) - 4]);
    const string = hanging(ends, 20, 12);
    pen.stroke(trackside, 1, string);
    for (const [i, { x, y }] of pointsOf(string).slice(1, -1).entries())
      pen.box(mix(FLAGS[i % 4], ridges[3], 0.2), x - 4, y - 11, 9, 11);
  }
  for (let x = roll(30, 120); x < width - 40; x += roll(90, 230)) {
    const kind = roll(0, 1);
    if (!hasRoom(stretch, x, 40)) continue;
    pen.at(x, heightAt(x), 1, () => {
      if (kind < 0.45)
        for (const lean of [-0.45, 0.4, 0])
          drawShard(
            pen,
            mix(earth[1], ridges[3], 0.3),
            mix(earth[0], edge, 0.45),
            16 * lean,
            -6,
            roll(16, lean ? 30 : 48),
            lean,
          );
      else if (kind < 0.9)
        for (const [y, radius] of [
          [1, 13],
          [10, 10],
          [18, 7],
          [24, 4],
        ])
          pen.oval(stone, roll(-2, 2), y, radius, 3 + radius / 4);
      else {
        pen.shape(stone, [-40, -14, -14, 32, 16, 30, 40, -14]);
        pen.shape(LAMP, [-30, -12, -14, 24, -2, -12]);
        pen.glow(LAMP, -14, 6, 40, 0.4);
      }
    });
  }
}

function shards(count: number): Sketch {
  return (pen, { earth }, roll) => {
    const ink = mix(earth[4], 0, 0.3);
    for (let i = 0; i < count; i++) {
      const across = (i + 0.5) / count - 0.5;
      drawShard(
        pen,
        ink,
        mix(ink, earth[1], 0.35),
        260 * across,
        -4,
        roll(95, 135) * (1 - 1.1 * Math.abs(across)),
        0.7 * across + roll(-0.1, 0.1),
      );
    }
    pen.skyline(
      ink,
      -4,
      trace(16, (t) => [500 * t - 250, 34 * Math.sin(Math.PI * t) ** 2 - 4]),
    );
  };
}

export const foreground: readonly Sketch[] = [shards(5), shards(2), shards(7)];

export function weather({ dust }: Palette): Drift[] {
  return [
    {
      count: 120,
      velocity: { x: -50, y: -95 },
      parallax: 0.7,
      draw: (pen, beat) => pen.oval(dust, 16 * Math.sin(1.3 * beat), 0, 3, 3, 0.75),
    },
  ];
}
