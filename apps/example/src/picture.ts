// The frame: sky and far hills in screen space, then the hill and what is on it in metres, with y up.
import { query } from "bitecs";
import { disc, drawCabin, drawLantern, drawPine, drawSledge, type Pen, polygon } from "./figures.ts";
import type { Game } from "./game.ts";
import { HILL, HOME } from "./sledge.ts";

interface Speck {
  x: number;
  y: number;
  vx: number;
  vy: number;
  life: number;
  colour: string;
}

/** The least of the hill that is in view (m). */
const VIEW = { width: 36, height: 32 };
const PINE_SPACING = 7;

/** The result draws a frame of `seconds`, showing the sledge `lag` of a tick behind where it is. */
export function createPicture(canvas: HTMLCanvasElement): (game: Game, seconds: number, lag: number) => void {
  const pen = canvas.getContext("2d") as Pen;
  let specks: Speck[] = [];
  return (game: Game, seconds: number, lag: number): void => {
    const { Transform, Controls } = game.components;
    const x = Transform.x[game.sledge] - lag * game.moved.x;
    const y = Transform.y[game.sledge] - lag * game.moved.y;
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    const scale = Math.min(canvas.width / VIEW.width, canvas.height / VIEW.height);
    const [width, height] = [canvas.width / scale, canvas.height / scale];
    pen.scale(scale, scale);
    drawBackdrop(pen, width, height, x);

    // The camera rides the mean of the hummocks, and rises only for a high flight.
    const level = Math.max((HILL.heightAt(x - 11) + HILL.heightAt(x + 11)) / 2, y - 0.4 * height);
    const left = x - 0.28 * width;
    pen.transform(1, 0, 0, -1, -left, 0.62 * height + level);
    drawHill(pen, left, left + width, level - height);
    for (const lantern of query(game.world, [game.Lantern]))
      drawLantern(pen, Transform.x[lantern], Transform.y[lantern]);
    drawSledge(pen, x, y, Transform.pitch[game.sledge], Controls.throttle[game.sledge] > 0);

    specks = [...specks.filter(({ life }) => life > 0), ...game.bursts.splice(0).flatMap(scatter)];
    for (const speck of specks) {
      disc(pen, speck.colour, speck.x, speck.y, 0.3 * speck.life);
      speck.x += speck.vx * seconds;
      speck.y += speck.vy * seconds;
      speck.life -= seconds;
    }
  };
}

function scatter({ x, y, of }: Game["bursts"][number]): Speck[] {
  return Array.from({ length: 14 }, () => ({
    x,
    y,
    vx: 12 * Math.random() - 2,
    vy: 7 * Math.random() - 1,
    life: 0.4 + 0.4 * Math.random(),
    colour: of === "snow" ? "#fff" : "#ffd98a",
  }));
}

/** A steady number from 0 to 1 for each whole number. */
function jitter(n: number): number {
  return Math.abs(Math.sin(n * 12.9898) * 43758.5) % 1;
}

function drawBackdrop(pen: Pen, width: number, height: number, x: number): void {
  const sky = pen.createLinearGradient(0, 0, 0, 0.7 * height);
  sky.addColorStop(0, "#161d48");
  sky.addColorStop(0.6, "#4a4a8c");
  sky.addColorStop(1, "#d98fa0");
  pen.fillStyle = sky;
  pen.fillRect(0, 0, width, height);
  for (let i = 1; i < 70; i++)
    disc(pen, "#fff9", width * jitter(i), 0.45 * height * jitter(i + 99), 0.03 + 0.05 * jitter(3 * i));
  disc(pen, "#fff6e3", 0.88 * width, 0.11 * height, 1.3);
  for (const [depth, colour] of ["#7873ab", "#565b9a"].entries()) {
    const ridge = [
      [width + 1, height],
      [0, height],
    ];
    for (let at = 0; at < width + 1; at += 0.5) {
      const along = at + x * (0.04 + 0.08 * depth) + 40 * depth;
      ridge.push([
        at,
        (0.53 + 0.1 * depth) * height + 2.2 * Math.sin(along / 7) + 0.9 * Math.sin(along / 2.7),
      ]);
    }
    polygon(pen, colour, ridge);
  }
}

function drawHill(pen: Pen, left: number, right: number, bottom: number): void {
  for (let i = Math.floor(left / PINE_SPACING) - 2; i < right / PINE_SPACING + 1; i++) {
    const x = PINE_SPACING * (i + jitter(i));
    if (jitter(i + 0.5) > 0.4 && Math.abs(x - HOME - 5) > 8)
      drawPine(pen, x, HILL.heightAt(x) - 0.5, 3 + 3 * jitter(7 * i));
  }
  drawCabin(pen, HOME + 6, HILL.heightAt(HOME + 6));
  for (const [depth, colour] of ["#f6f4ff", "#dcdff7", "#c5cbee"].entries()) {
    const snow = [
      [right + 1, bottom],
      [left, bottom],
    ];
    for (let x = left; x < right + 1; x += 0.4) snow.push([x, HILL.heightAt(x) - 1.3 * depth * depth]);
    polygon(pen, colour, snow);
  }
}
