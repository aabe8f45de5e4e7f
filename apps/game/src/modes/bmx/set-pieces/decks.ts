import type { World } from "hangtime/modes";
import { type Point, line as stroke } from "../../../render/shapes.ts";
import type { Palette } from "../palette.ts";
import { type DeckLine, sectionAt } from "./geometry.ts";
import { band, beam, every, onLine, type Sheet } from "./sheet.ts";
import { drawSurfaces } from "./surfaces.ts";

/** Between posts (units), how far each post's feet are spread for its height, and what ties the posts together. */
const FRAMES: Record<World, { bay: number; splay: number; ties: "braces" | "truss" | "knees" }> = {
  canyon: { bay: 120, splay: 0, ties: "braces" },
  harbour: { bay: 260, splay: 0.02, ties: "truss" },
  glacier: { bay: 190, splay: 0.11, ties: "knees" },
};
const THICKNESS = 11;
const TRUSS = { depth: 38, panel: 56 };
/** A trestle has a cross for each storey of this height, up to a number that bounds its cost. */
const STOREY = { height: 115, most: 6 };

export function drawDeck(sheet: Sheet, deck: DeckLine, palette: Palette, world: World = "canyon"): void {
  const { line, from, to } = deck;
  const { back, bold } = sheet;
  const { shade, body, lit } = palette.built;
  drawFrame(sheet, deck, world, palette);
  const foot = -THICKNESS * bold;
  band(
    sheet,
    line,
    [from, to],
    [
      [0, lit],
      [-3 * bold, lit],
      [-3 * bold, body],
      [foot, body],
      [foot, shade],
      [foot - 3 * bold, shade],
    ],
  );
  for (const x of every(sheet, from + 4, to - 4, 20)) {
    const at = onLine(sheet, line, x);
    stroke(back, at(0, -3 * bold), at(0, foot), 1.4 * bold, shade, 0.7);
  }
  drawSurfaces(sheet, line, deck.deck);
}

/** The low line passes in front of it. */
function drawFrame(sheet: Sheet, { line, from, to }: DeckLine, world: World, palette: Palette): void {
  const { ground } = sheet;
  const { bay, splay, ties } = FRAMES[world];
  const join = (a: Point, b: Point, width: number): void => beam(sheet, a, b, width, palette);
  const inset = Math.min(24, (to - from) / 2);
  const posts = [from + inset, ...every(sheet, from + 0.6 * bay, to - 0.6 * bay, bay), to - inset].filter(
    (x) => sectionAt(ground, x) !== "gaps",
  );
  const heightOf = (x: number): number => line.heightAt(x) - ground.heightAt(x);
  const up = (x: number, share: number): Point => onLine(sheet, ground, x)(0, share * (heightOf(x) - 6));

  for (const [i, x] of posts.entries()) {
    for (const side of splay > 0 ? [-1, 1] : [0])
      join(up(x + side * splay * heightOf(x), 0), up(x, 1), splay > 0 ? 6 : 8);
    for (const reach of ties === "knees" ? [-46, 46] : [])
      if (x + reach > from && x + reach < to)
        join(up(x, Math.max(0, 1 - 56 / heightOf(x))), up(x + reach, 1), 3.5);
    const next = posts[i + 1];
    if (ties !== "braces" || !(next - x < 2 * bay)) continue;
    const storeys = Math.min(Math.round(heightOf(x) / STOREY.height), STOREY.most);
    for (let storey = 0; storey < storeys; storey++) {
      const [low, high] = [storey / storeys, (storey + 1) / storeys];
      join(up(x, low), up(next, high), 3);
      join(up(x, high), up(next, low), 3);
      if (storey > 0) join(up(x, low), up(next, low), 3.2);
    }
  }
  if (ties !== "truss") return;
  const half = TRUSS.panel / 2;
  for (const x of every(sheet, from + half, to - half, TRUSS.panel)) {
    const at = onLine(sheet, line, x);
    for (const end of [-half, half]) join(at(end, -6), at(0, -TRUSS.depth), 3);
    if (x + 3 * half <= to) join(at(0, -TRUSS.depth), at(TRUSS.panel, -TRUSS.depth), 4);
  }
}
