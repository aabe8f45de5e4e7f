import { advance, gatesAround, type HoverCourse, type HoverRun } from "hangtime/modes";
import { createClock, ticksDue } from "hangtime/sim";
import { takeCommand } from "../../input/controls.ts";
import type { ControlScheme } from "../../input/scheme.ts";
import { schemeOf } from "../../session/match.ts";
import { present } from "../../session/presenter.ts";
import { closeCard } from "../../shell/app.ts";
import { h } from "../../widgets/dom.ts";
import { button } from "../../widgets/widgets.ts";
import { type Bench, type StatRange, statSlider, type Workshop } from "./bench.ts";

const RANGES: StatRange[] = [
  ["topSpeed", "Top speed", 10, 60, 1],
  ["accel", "Thrust", 5, 50, 1],
  ["turnTorque", "Turning", 1, 10, 0.1],
  ["lateralDrag", "Grip", 0, 20, 0.5],
  ["mass", "Mass", 60, 300, 1],
  ["drag", "Drag", 0, 0.5, 0.01],
];

// biome-ignore format: a line for each field
const POOL: HoverCourse = {
  mode: "hover",
  name: "The test pool",
  weather: "noon",
  laps: 99,
  waves: [{ length: 36, amplitude: 0.8, speed: 7.5, direction: 3.1 }],
  gates: gatesAround([[0, 90], [50, 136], [100, 90], [100, 10], [50, -36], [0, 14]], 24),
  rocks: [[50, 80, 10], [50, 16, 7]],
};

/** While the card is up the autopilot laps the pool, so that a slider shows what it does. Then the player takes over. */
export function driveBench(workshop: Workshop): Bench {
  const { app, view, tune, reopen } = workshop;
  const setup = { ...tune, course: POOL };
  const show = present(app, { view, setup });
  const run = show.run as HoverRun;
  const autopilot = view.mode.autopilot(run);
  const clock = createClock();
  const scheme = withOnlyPause(schemeOf(app, view));
  return {
    activity: {
      element: show.hud.element,
      scheme: () => scheme,
      frame(seconds: number): void {
        for (let due = ticksDue(clock, seconds); due > 0; due--) {
          // Behind the card it rides in silence.
          if (app.card) show.move(() => advance(run, autopilot()));
          else show.tick(takeCommand(app.controls, scheme, run.tick));
        }
        show.hud.element.hidden = Boolean(app.card);
        show.hud.advise("{pause} goes back to the sliders", scheme, app.controls.inHand);
        show.draw(seconds, clock.blend, { behindMenu: Boolean(app.card) });
      },
      obey(order): void {
        if (order === "pause") reopen();
      },
      interrupt(): void {
        if (!app.card) reopen();
        // A hidden tab gets no more frames, and would go on humming.
        show.draw(0, clock.blend, { behindMenu: true });
      },
      destroy: show.destroy,
    },
    controls: [
      h("div", {}, ...RANGES.map((range) => statSlider(workshop, run, range))),
      button("Take the controls", () => closeCard(app), { class: "primary" }),
    ],
  };
}

/** There is nothing in the pool to retry or rewind. */
function withOnlyPause({ actions, touch }: ControlScheme): ControlScheme {
  const idle = actions.filter(({ does }) => "order" in does && does.order !== "pause").map(({ id }) => id);
  return {
    actions: actions.filter(({ id }) => !idle.includes(id)),
    touch: touch.filter((control) => !("action" in control && idle.includes(control.action))),
  };
}
