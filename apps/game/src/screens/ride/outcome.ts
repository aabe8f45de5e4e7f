import { isStock, type Replay } from "hangtime/modes";
import { choiceLabels, dotted } from "../../session/describe.ts";
import { formatGap, formatTime } from "../../widgets/format.ts";

/** What a finish means for the record. */
export interface Outcome {
  kind: "no record" | "first" | "new best" | "slower";
  text: string;
}

/** `best` is the record as it stands at the moment of the finish, whichever tab set it. */
export function outcomeOf(replay: Replay, best: Replay | undefined, isTestRide: boolean): Outcome {
  if (!isStock(replay)) {
    const what = isTestRide ? "Test ride" : replay.practice ? "Practice" : "Just for fun";
    return { kind: "no record", text: `${what}: no record and no medal` };
  }
  if (isTestRide) return { kind: "no record", text: "Test ride" };
  if (!best) return { kind: "first", text: "First finish" };
  const gap = replay.result.ticks - best.result.ticks;
  if (gap < 0) return { kind: "new best", text: `New best, ${formatGap(gap)}` };
  const text = `${formatGap(gap)} on your best of ${formatTime(best.result.ticks)}`;
  return { kind: "slower", text: dotted(text, ...choiceLabels(best)) };
}
