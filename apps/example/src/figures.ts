// The things on the hill, in metres with y up.
export type Pen = CanvasRenderingContext2D;

export function disc(pen: Pen, colour: string | CanvasGradient, x: number, y: number, radius: number): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

export function polygon(pen: Pen, colour: string, points: number[][]): void {
  pen.fillStyle = colour;
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.fill();
}

/** Draws SVG paths about a point: filled, or stroked if given a width. */
function figure(
  pen: Pen,
  x: number,
  y: number,
  angle: number,
  size: number,
  parts: [colour: string, path: string, width?: number][],
): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  pen.scale(size, size);
  for (const [colour, path, width] of parts) {
    Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth: width ?? 1, lineCap: "round" });
    if (width) pen.stroke(new Path2D(path));
    else pen.fill(new Path2D(path));
  }
  pen.restore();
}

export function drawPine(pen: Pen, x: number, y: number, height: number): void {
  figure(pen, x, y, 0, height / 10, [
    ["#22305e", "M-.3 -1V2H-2.8L-1.1 4.6H-2.1L-.7 7H-1.4L0 10L1.4 7H.7L2.1 4.6H1.1L2.8 2H.3V-1Z"],
    ["#dcdff7", "M0 10L-.8 8.3L0 8.7L.8 8.3Z"],
  ]);
}

export function drawCabin(pen: Pen, x: number, y: number): void {
  figure(pen, x, y, 0, 1, [
    ["#6b3a44", "M-3.5 -.2V3.4L0 6L1.6 4.8V6.2H2.4V4.2L3.5 3.4V-.2Z"],
    ["#ffd98a", "M-2.4 0V2.4H-1.1V0ZM.5 1.2V2.5H2.3V1.2Z"],
    ["#f6f4ff", "M-4.1 3.1L0 6.1L4.1 3.1", 0.55],
  ]);
}

export function drawLantern(pen: Pen, x: number, y: number): void {
  const glow = pen.createRadialGradient(x, y, 0, x, y, 2);
  glow.addColorStop(0, "#ffc56b99");
  glow.addColorStop(1, "#ffc56b00");
  disc(pen, glow, x, y, 2);
  figure(pen, x, y, 0, 1, [
    ["#ffcf70", "M-.28 -.55C-.85 .9 .85 .9 .28 -.55Z"],
    ["#c4553f", "M-.26 -.56H.26", 0.12],
  ]);
}

export function drawSledge(pen: Pen, x: number, y: number, angle: number, tucked: boolean): void {
  const head = tucked ? "M.55 1.05" : "M-.3 1.65";
  figure(pen, x, y, angle, 1.3, [
    ["#b5382f", "M-1 .05H.8Q1.35 .1 1.05 .55M-.6 .05V.35M.45 .05V.35", 0.1],
    ["#e0a060", "M-.95 .38H.8", 0.13],
    ["#26305c", "M-.45 .6L.2 .8L.7 .55", 0.26],
    ["#1fb0a3", `M-.45 .72L${tucked ? ".2 .92" : "-.35 1.2"}`, 0.52],
    ["#ffd35c", `${head}m-.15 -.22q-.45 .25 -.95 .1`, 0.15],
    ["#ffd9b8", `${head}h.01`, 0.46],
    ["#e2483d", `${head}m-.26 .02q.05 .5 .5 .12zm-.1 .2a.1 .1 0 1 0 -.01 0`],
  ]);
}
