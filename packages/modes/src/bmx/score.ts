import type { BmxEvent, Trick } from "hangtime/vehicles";
import type { BmxRun } from "./run.ts";

/** `points` is `seconds` × the tune's rate × `factor` × `chain`. A trick's `worth` is its part of the factor. */
export interface ScoreEvent {
  type: "score";
  entity: number;
  points: number;
  seconds: number;
  factor: number;
  chain: number;
  tricks: { name: Trick | "ring"; count: number; worth: number; isStale: boolean }[];
}

type Landing = Extract<BmxEvent, { type: "land" }>;

export const LONGEST_CHAIN = 10;
/** A shorter flight scores nothing, and leaves the chain as it is (s). */
const SHORTEST_FLIGHT = 0.35;
/** A landing of this quality is clean, and raises the chain. */
export const CLEAN_QUALITY = 0.75;
/** What each adds to a flight's factor when it is fresh. A flip's worth grows with the square of its turns. */
const WORTH = { flip: 1, grab: 0.5, ring: 0.5 };
/** The share of that which it adds if the last flight with any tricks had it too. */
const REPEAT_SHARE = 0.25;
/** For riding a whole loop, before the chain. */
export const LOOP_POINTS = 200;

/** The classic score for a landing. A double is worth more than two singles. */
export function pointsFor(turns: number): number {
  return 100 * turns * turns;
}

/** Reads this tick's `land`, `loop` and `crash` events. Writes Race.score and Tally. Emits `score`. */
export function scoreEvents(run: BmxRun, airPoints: number | undefined): void {
  const { events } = run;
  const { Race, Tally } = run.stores;
  for (let i = 0; i < events.length; i++) {
    const event = events[i];
    const rider = event.entity;
    if (Race.finishTick[rider] > 0) continue;
    if (event.type === "crash") {
      Tally.crashes[rider]++;
      Tally.chain[rider] = 1;
    }
    if (event.type === "loop" && airPoints) Race.score[rider] += LOOP_POINTS * Tally.chain[rider];
    if (event.type !== "land") continue;
    Tally.turns[rider] += event.turns;
    Tally.air[rider] += event.seconds;
    Tally.longest[rider] = Math.max(Tally.longest[rider], event.seconds);
    if (!airPoints) Race.score[rider] += pointsFor(event.turns);
    else if (event.seconds >= SHORTEST_FLIGHT) scoreFlight(run, event, airPoints);
  }
}

function scoreFlight(run: BmxRun, landing: Landing, airPoints: number): void {
  const { Race, Tally } = run.stores;
  const { entity, seconds, turns, backward, grabs, rings, repeats, quality } = landing;
  const tricks: ScoreEvent["tricks"] = [];
  function count(name: Trick, times: number, fresh: number): void {
    const isStale = repeats.includes(name);
    tricks.push({ name, count: times, worth: isStale ? REPEAT_SHARE * fresh : fresh, isStale });
  }
  if (turns > 0) count(backward ? "backflip" : "frontflip", turns, WORTH.flip * turns * turns);
  for (const grab of grabs) count(grab, 1, WORTH.grab);
  if (rings > 0) tricks.push({ name: "ring", count: rings, worth: WORTH.ring * rings, isStale: false });
  const factor = tricks.reduce((sum, { worth }) => sum + worth, 1);
  const chain = Tally.chain[entity];
  const points = Math.round(seconds * airPoints * factor * chain);
  Race.score[entity] += points;
  if (quality >= CLEAN_QUALITY) Tally.chain[entity] = Math.min(chain + 1, LONGEST_CHAIN);
  Tally.bestChain[entity] = Math.max(Tally.bestChain[entity], Tally.chain[entity]);
  run.emit({ type: "score", entity, points, seconds, factor, chain, tricks });
}
