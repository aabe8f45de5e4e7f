// Where a player stands in a cup.
import { type Cup, cupStandings, InputError, type RaceTimes } from "hangtime/modes";
import type { ModeView } from "../modes/view.ts";
import type { App } from "../shell/app.ts";
import type { RideRoute, Route } from "../shell/route.ts";
import { randomId } from "../storage/ids.ts";
import { type CupRun, cupRuns, keepCupRun } from "../storage/trophies.ts";
import { chosen, type Match, matchOf, rideRoute } from "./match.ts";
import { difficultyOf } from "./race.ts";

/** One cup at one difficulty, as the saves have it. */
export interface CupProgress {
  view: ModeView;
  cup: Cup;
  difficulty: string;
  /** The go that has races left. Of several, it is the furthest on. */
  underWay?: CupRun;
  /** The last go to be ridden, if that ended it. */
  justEnded?: CupRun;
  bestPlace?: number;
}

/** A difficulty that the mode lacks is the player's usual one. */
export function cupProgress(app: App, view: ModeView, id: string, wanted?: string): CupProgress {
  const { racing } = view;
  const cup = racing?.cups.find((each) => each.id === id);
  if (!racing || !cup) throw new InputError("", `there is no cup called ${id}`);
  const isKnown = racing.difficulty.options.some(({ value }) => value === wanted);
  const difficulty = String(isKnown ? wanted : chosen(app, view, racing.difficulty));
  const runs = cupRuns(app.saves.store, prefixOf({ view, cup, difficulty }));
  const ended = runs.filter(({ races }) => races.length >= cup.courses.length);
  return {
    view,
    cup,
    difficulty,
    underWay: runs.filter((run) => !ended.includes(run)).sort((a, b) => b.races.length - a.races.length)[0],
    justEnded: ended[0] === runs[0] ? ended[0] : undefined,
    bestPlace: ended.map(({ races }) => placeInCup(races)).sort((a, b) => a - b)[0],
  };
}

export function placeInCup(races: readonly RaceTimes[]): number {
  return cupStandings(races).find(({ rider }) => rider === 0)?.place as number;
}

/** The next race of the go under way, or else the first of a new one, with the `picked` options. */
export function nextInCup(app: App, progress: CupProgress, picked?: RideRoute["choices"]): Match {
  const { view, cup, difficulty, underWay } = progress;
  const { event, difficulty: level } = view.racing as NonNullable<ModeView["racing"]>;
  const { id, course } = cup.courses[underWay?.races.length ?? 0];
  const choices = { ...(underWay?.choices ?? picked), [event.field]: "true", [level.field]: difficulty };
  const match = matchOf(app, { mode: view.mode, courseId: id, setup: { course } }, choices);
  return { ...match, cup: { cup, before: underWay } };
}

/** Such as "Cup 2/3". */
export function raceInCup({ cup }: Match): string | undefined {
  return cup && `Cup ${1 + (cup.before?.races.length ?? 0)}/${cup.cup.courses.length}`;
}

export function cupRoute({ view, cup, difficulty }: Pick<CupProgress, "view" | "cup" | "difficulty">): Route {
  return { screen: "cup", mode: view.mode.id, cup: cup.id, difficulty };
}

/** Adds a race to the go that its match is part of. */
export function keepCupRace(app: App, match: Match, times: RaceTimes): void {
  if (!match.cup) return;
  const { cup, before } = match.cup;
  const prefix = prefixOf({ view: match.view, cup, difficulty: difficultyOf(match) as string });
  const { id = randomId(), races = [], choices = rideRoute(match).choices ?? {} } = before ?? {};
  void keepCupRun(app.saves.store, prefix, { id, choices, races: [...races, times] });
}

export function giveUpCup(app: App, progress: CupProgress): void {
  if (progress.underWay)
    void keepCupRun(app.saves.store, prefixOf(progress), { ...progress.underWay, isGivenUp: true });
}

function prefixOf({ view, cup, difficulty }: Pick<CupProgress, "view" | "cup" | "difficulty">): string {
  return `${view.mode.id}/${cup.id}/${difficulty}/`;
}
