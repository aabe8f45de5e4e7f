// What the three pages share: keys, frames and a canvas.

const held = new Set<string>();
addEventListener("keydown", ({ code }) => held.add(code));
addEventListener("keyup", ({ code }) => held.delete(code));
addEventListener("blur", () => held.clear());

/** 1 while the key is held, and otherwise 0. */
export const key = (code: string): number => (held.has(code) ? 1 : 0);

/** Calls `draw` for each frame, with the seconds since the last. Time in a hidden tab does not count. */
export function eachFrame(draw: (seconds: number) => void, last?: number): void {
  requestAnimationFrame((now) => {
    draw(Math.min(0.25, (now - (last ?? now)) / 1000));
    eachFrame(draw, now);
  });
}

/** Shows a line of text in the element with this id. */
export function show(id: string, text: string): void {
  const element = document.getElementById(id);
  if (element && element.textContent !== text) element.textContent = text;
}

/** The page's canvas, which is kept at the size of the window. */
export function fullCanvas(): HTMLCanvasElement {
  const canvas = document.querySelector("canvas") as HTMLCanvasElement;
  const fit = () => {
    canvas.width = innerWidth * devicePixelRatio;
    canvas.height = innerHeight * devicePixelRatio;
  };
  addEventListener("resize", fit);
  fit();
  return canvas;
}
