import { bmx, placementOnTrack, play, recordReplay } from "hangtime/modes";
import { expect, test, vi } from "vitest";
import { ghostFigure } from "./animation.ts";
import { PIVOT } from "./bike.ts";

// Pixi reads this as it loads, and Node 20 has none.
vi.hoisted(() => vi.stubGlobal("navigator", { userAgent: "" }));

test.each([
  ["decks", "onDeck"],
  ["loops", "loopRadius"],
])("on %s a ghost stands on its wheels, square to the track", (pieces, column) => {
  const { course } = bmx.courses.find((each) => each.course[pieces]);
  const spec = { mode: bmx, setup: { course }, inputs: "autopilot" };
  const { track } = recordReplay(spec);
  const errors = [];
  let riddenFor = 0;
  play(spec, ({ stores: { Airborne, Bmx, Transform }, player, ground, tick }) => {
    riddenFor = Bmx[column][player] > 0 && Airborne.on[player] === 0 ? riddenFor + 1 : 0;
    if (riddenFor <= track.every) return;
    const { bike } = ghostFigure(ground, placementOnTrack(track, tick));
    const pitch = Transform.pitch[player];
    const [x, y] = [
      Transform.x[player] - PIVOT * Math.sin(pitch),
      Transform.y[player] + PIVOT * Math.cos(pitch),
    ];
    errors.push(Math.hypot(bike.x - x, bike.y - y));
  });
  expect(errors.length).toBeGreaterThan(30);
  expect(Math.max(...errors)).toBeLessThan(8);
});
