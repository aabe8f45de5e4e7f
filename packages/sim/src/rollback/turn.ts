// A player's ticks: reading its own inputs, and running ahead of the others' as far as it may.
import { isCut } from "./drops.ts";
import { append } from "./input-log.ts";
import { heldOf, type Link, liveLinks, type Mesh } from "./link.ts";
import { presentOf, simulate } from "./prediction.ts";

/** The most ticks whose states are kept. A peer that sends inputs and acknowledges nothing is waited for from here. */
const MOST_FRAMES = 512;

export interface TurnRules<Input> {
  readInput(seat: number, tick: number): Partial<Input>;
  maxPrediction: number;
  lastTick: number;
}

/** Runs one tick, or else returns those whom it must wait for. */
export function takeTurn<Input, Event>(mesh: Mesh<Input, Event>, rules: TurnRules<Input>): Link[] {
  const { prediction, me } = mesh;
  const { format } = mesh.match;
  const present = presentOf(prediction);
  if (present >= rules.lastTick) return [];
  const tick = heldOf(mesh, me) + 1;
  if (tick <= Math.min(present + 1 + mesh.inputDelay, rules.lastTick)) {
    const inputs = me.seats.map((seat) => format.fromNumbers(format.toNumbers(rules.readInput(seat, tick))));
    append(prediction.log, me.seats, inputs);
  }
  const late = mesh.links.filter(
    (link) => !isCut(mesh, link) && present - heldOf(mesh, link) >= rules.maxPrediction,
  );
  if (late.length === 0 && prediction.frames.length >= MOST_FRAMES) late.push(...slowest(liveLinks(mesh)));
  if (late.length === 0) simulate(prediction, present, present + 1);
  return late;
}

function slowest(links: readonly Link[]): Link[] {
  const progress = ({ report, checked, offer }: Link): number =>
    Math.min(report?.confirmed ?? 0, ...(offer ? [] : [checked, report?.checked ?? 0]));
  const least = Math.min(...links.map(progress));
  return links.filter((link) => progress(link) === least);
}
