// Riders who differ only in how they aim a landing. They are models.
import { overlay } from "../../core/command.ts";
import { advance, HOVER_RIDERS, hover, hoverAutopilot, isFinished, toCommand, toInput } from "../../index.ts";
import { LATE } from "../../solver/person.test-helper.ts";

const LEAN = toCommand({ lean: -1 / 16 });
const GIVE_UP = 200 * 120;

/** A run on exact commands, with no person's limits. `watch` is told of each event. */
export function rideExactly(setup, intent, watch) {
  const run = hover.create(setup);
  const next = intent(run);
  while (!isFinished(run) && run.tick < GIVE_UP) {
    advance(run, next());
    if (watch) for (const event of run.events) watch(event);
  }
  return isFinished(run) ? run.tick : Infinity;
}

export const styled = (style) => (run) => hoverAutopilot(run, style);

/** Steers and boosts, and in the air leans as `lean` says. */
const leaning = (makeLean) => (run) => {
  const [steers, lean] = [hoverAutopilot(run, HOVER_RIDERS.steers), makeLean(run)];
  return () => {
    const wanted = lean();
    return overlay(steers(), toCommand({ lean: run.stores.Airborne.on[run.player] * wanted }), LEAN);
  };
};

/** Does what perfect aim wanted 200 ms ago, with no foresight, and more gently so as not to overshoot. */
export const aimsLate = leaning((run) => {
  const [aims, wishes] = [hoverAutopilot(run, HOVER_RIDERS.lands), []];
  return () => {
    wishes.push(toInput(aims()).lean ?? 0);
    return 0.4 * (wishes.at(-1 - LATE) ?? 0);
  };
});

/** One tap in each flight, either way, early or late, and of any length that could help. */
export const BLIND_TAPS = [-1, 1].flatMap((lean) =>
  [0.4, 0.9].flatMap((from) =>
    [0.08, 0.16, 0.28].map((length) =>
      leaning(({ stores: { Airborne }, player }) => () => {
        const seconds = Airborne.seconds[player];
        return seconds >= from && seconds < from + length ? lean : 0;
      }),
    ),
  ),
);

/** The share of perfect aim's gain that each of `riders` keeps, over all of `courses`. */
export function sharesOfAim(courses, riders) {
  const total = (intent) => courses.reduce((sum, { course }) => sum + rideExactly({ course }, intent), 0);
  const [none, perfect] = [HOVER_RIDERS.steers, HOVER_RIDERS.lands].map((style) => total(styled(style)));
  return riders.map((rider) => (none - total(rider)) / (none - perfect));
}
