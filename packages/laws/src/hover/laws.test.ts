import { HoverSystem } from "hangtime/vehicles";
import { describe, expect, test } from "vitest";
import { checkLaw, hoverLaws } from "../index.ts";

const runsFor = (law, runs) => ({ runs: law.name.startsWith("restore") ? runs / 4 : runs });

for (const law of hoverLaws()) test(law.name, () => checkLaw(law, runsFor(law, 60)));

describe("at 30 Hz, on another tuning and sea", () => {
  const sea = [{ length: 20, amplitude: 1, speed: 6, direction: 1 }];
  const subject = { dt: 1 / 30, sea, stats: { hoverHeight: 2, hoverSpring: 60, topSpeed: 50, gravity: 30 } };
  for (const law of hoverLaws(subject)) test(law.name, () => checkLaw(law, runsFor(law, 20)));
});

/** The real system, with something done to the player's bike after each step. */
function tampered(meddle) {
  return {
    HoverSystem(context) {
      const system = HoverSystem(context);
      return (dt) => {
        system(dt);
        meddle(context.components, dt);
      };
    },
  };
}

test.each([
  ["a spring without its + g", "a bike rests", tampered(({ Hover }, dt) => (Hover.vy[1] -= 25 * dt))],
  ["a bounce that is fed", "with no damping", tampered(({ Hover }) => (Hover.vy[1] *= 1.0001))],
  ["a clamp on speed", "thrust follows", tampered(({ Hover }) => (Hover.vz[1] = Math.min(Hover.vz[1], 60)))],
  ["a hull that levels itself", "pitch and roll", tampered(({ Hover }) => (Hover.sideTilt[1] *= 0.99))],
])("%s is caught", (_, name, systems) => {
  const law = hoverLaws({ systems }).find((each) => each.name.startsWith(name));
  expect(() => checkLaw(law)).toThrow(/Broken law/);
});
