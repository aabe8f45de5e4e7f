// What the game calls out to a rider.
import { type BmxRun, CLEAN_QUALITY, LOOP_POINTS, pointsFor, type ScoreEvent } from "hangtime/modes";
import type { Hazard } from "hangtime/vehicles";
import { missedLanding } from "../../hud/callouts.ts";
import { formatCount } from "../../widgets/format.ts";
import type { Callout, EventOf } from "../view.ts";

type Landing = Extract<EventOf<BmxRun>, { type: "land" }>;

const MULTIPLES = ["", "", "Double ", "Triple ", "Quadruple "];
/** A flight is long, and is counted aloud, from this on (s). */
const LONG_FLIGHT = 0.9;

const CAUSES: Record<Hazard, Omit<Callout, "tone">> = {
  wall: { title: "Hit the wall", detail: "Jump higher to clear it" },
  gap: { title: "Into the gap", detail: "More speed, or a pop, gets across" },
  loop: { title: "Too slow for the loop", detail: "Go in above the speed bar's red mark" },
  grab: { title: "Still grabbing", detail: "Let go before you land" },
};

export function bmxCallout(event: EventOf<BmxRun>, run: BmxRun, followed: number): Callout | undefined {
  switch (event.type) {
    case "crash":
      // Only a wall that was built strands the rider.
      if (event.hazard === "wall" && run.stores.Bmx.stranded[followed] === 0)
        return { title: "Wall", detail: "Too steep to ride", tone: "bad" };
      return event.hazard ? { ...CAUSES[event.hazard], tone: "bad" } : missedLanding(event.miss, "bad");
    case "caught":
      return { title: "Caught by the storm", tone: "bad" };
    case "loop": {
      const chain = run.stores.Tally.chain[followed];
      return {
        title: "Loop",
        detail: run.course.tune === "air" ? paid(LOOP_POINTS * chain, chain) : undefined,
        tone: "good",
      };
    }
    case "land":
      return run.course.tune === "air" ? undefined : classicLanding(event);
    case "score": {
      const landing = run.events.find(
        (each): each is Landing => each.type === "land" && each.entity === followed,
      );
      return landing && scoredLanding(event, landing);
    }
    default:
      return undefined;
  }
}

/** The figure that runs during a long flight. */
export function airCount({ course, stores: { Airborne } }: BmxRun, followed: number): string | undefined {
  const seconds = Airborne.on[followed] * Airborne.seconds[followed];
  return course.tune === "air" && seconds >= LONG_FLIGHT ? `${seconds.toFixed(2)} s` : undefined;
}

function paid(points: number, chain: number): string {
  return `+${formatCount(points)}${chain > 1 ? ` at ×${chain}` : ""}`;
}

function trickName(name: string, count: number): string {
  if (name === "ring") return count > 1 ? `${count} Rings` : "Ring";
  return `${MULTIPLES[count] ?? `${count}× `}${name[0].toUpperCase()}${name.slice(1)}`;
}

function classicLanding({ perfect, turns, backward, seconds }: Landing): Callout | undefined {
  if (turns === 0)
    return seconds > 0.5
      ? { title: perfect ? "Perfect" : "Landed", detail: `${seconds.toFixed(1)} s of air`, tone: "plain" }
      : undefined;
  const trick = trickName(backward ? "backflip" : "frontflip", turns);
  const detail = `+${pointsFor(turns)}${perfect ? ", and a longer push" : ""}`;
  return { title: perfect ? `Perfect ${trick}` : trick, detail, tone: "good" };
}

/** The trick that paid most is the title, and the rest follow it. */
function scoredLanding({ tricks, points, chain }: ScoreEvent, { perfect, quality }: Landing): Callout {
  const manner = perfect ? "Perfect" : quality >= CLEAN_QUALITY ? "Clean" : "Rough";
  const ranked = [...tricks].sort((a, b) => b.worth - a.worth);
  const [best, ...rest] = ranked.map(
    ({ name, count, isStale }) => `${isStale ? "Stale " : ""}${trickName(name, count)}`,
  );
  if (!best) return { title: `${manner} landing`, detail: paid(points, chain), tone: "plain" };
  const detail = [`${paid(points, chain)} · ${manner}`, rest.join(" · ")].join("\n").trim();
  return { title: best, detail, tone: ranked[0].isStale ? "plain" : "good" };
}
