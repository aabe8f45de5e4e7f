import {
  canSimulate,
  elapsedTicks,
  isFinished,
  isStock,
  play,
  type Replay,
  type Setup,
} from "hangtime/modes";
import { viewOf } from "../modes/views.ts";
import { formatTime } from "../widgets/format.ts";
import { choiceLabels, dotted, rulesRemark } from "./describe.ts";

/** One seat of a run, to ride alongside. Only its track of poses is used, so neither run can touch the other. */
export interface Ghost {
  replay: Replay;
  seat: number;
  setup: Setup;
  /** Its time, if it finishes. */
  ticks?: number;
  label: string;
  isStock: boolean;
}

export function ghostOf(replay: Replay, seat = 0): Ghost {
  const ticks = finishOf(replay, seat);
  const label = dotted(
    ticks === undefined ? "Ghost" : `Ghost ${formatTime(ticks)}`,
    ...choiceLabels(replay, seat),
    rulesRemark(replay),
  );
  return { replay, seat, setup: soloSetup(replay, seat), ticks, label, isStock: isStock(replay) };
}

/** A set-up as one of its seats would ride it alone. */
export function soloSetup({ mode, setup }: Pick<Replay, "mode" | "setup">, seat = 0): Setup {
  const { seats: _, ...solo } = viewOf(mode).forSeat?.(setup, seat) ?? setup;
  return solo;
}

/** A result tells of the last seat to finish, so another seat's time takes a simulation. */
export function finishOf(replay: Replay, seat: number): number | undefined {
  const { setup, result } = replay;
  if ((setup.seats ?? 1) === 1 || !canSimulate(replay)) return result.finished ? result.ticks : undefined;
  const run = play(replay);
  return isFinished(run, seat) ? elapsedTicks(run, seat) : undefined;
}
