import { canSimulate, InputError } from "hangtime/modes";
import { type Ghost, ghostOf } from "../../session/ghost.ts";
import type { App } from "../../shell/app.ts";
import { isRun, lookUp, savedId } from "../../shell/references.ts";
import { type RideRoute, seatIn } from "../../shell/route.ts";
import { checkRun } from "../../shell/simulate.ts";
import { listRuns } from "../../storage/runs.ts";

/**
 * Finds the ghost that a route names, if any. It rides as its inputs really do, unless it is from rules that only
 * its track can show. One of the player's own runs is raced for the first record that it holds.
 */
export function withGhost(app: App, route: RideRoute, ride: (ghost?: Ghost) => void): void | Promise<void> {
  if (route.ghost === undefined) return ride();
  const { store } = app.saves;
  const item = lookUp(store, route.ghost);
  if (!isRun(item) || !(canSimulate(item) || "track" in item))
    throw new InputError("", "its ghost is not a run that can be played");
  const seat = seatIn(route, item.setup.seats);
  if (!canSimulate(item) && "track" in item) return ride(ghostOf(item, seat));
  const id = savedId("best", route.ghost);
  const goal = listRuns(store, item).find((row) => row.id === id)?.records[0];
  return checkRun(app, item, ({ replay, marks }) => ride(ghostOf(replay, seat, marks[seat], goal)));
}
