import { type HoverRun, nextGate } from "hangtime/modes";

type Leg = HoverRun["circuit"]["legs"][number];
export type Mark = Leg["main"]["marks"][number];

/** A rider is led to the mark this many ahead of the nearest. */
const LEAD = 14;

/** The ways to a bike's next gate, and to the one after. */
export function legsAhead({ circuit: { legs }, stores }: HoverRun, bike: number): Leg[] {
  return legs.length === 0
    ? []
    : [0, 1].map((on) => legs[(stores.Race.checkpoints[bike] + on) % legs.length]);
}

/** Where to head for: the next gate, or a place on the way to it while that is far off, since land may lie between. */
export function placeToHeadFor(run: HoverRun, bike: number): { x: number; z: number } | undefined {
  const { x, z } = run.stores.Transform;
  const [leg] = legsAhead(run, bike);
  let [least, place]: [number, Mark?] = [Infinity];
  for (const { marks, end } of leg ? [leg.main, leg.shortcut ?? leg.main] : []) {
    for (let i = 0; i <= end; i++) {
      const squared = (marks[i].x - x[bike]) ** 2 + (marks[i].z - z[bike]) ** 2;
      if (squared < least) [least, place] = [squared, i + LEAD < end ? marks[i + LEAD] : undefined];
    }
  }
  return place ?? nextGate(run, bike);
}
