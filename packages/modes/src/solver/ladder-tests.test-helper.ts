// What every air tune's ladder must show.
import { expect, test } from "vitest";

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const range = (values) => `${Math.min(...values).toFixed(2)} to ${Math.max(...values).toFixed(2)}`;

/** `climb` gives `climbLadder`'s result for each course, with its id. It is called once, and is returned so cached. */
export function testLadder(title, climb) {
  let climbed: object[];
  const ladders = () => {
    climbed ??= climb();
    return climbed;
  };
  const triesOf = (rung) => ladders().flatMap(({ rungs }) => rungs[rung]);
  const share = (rung, medal) => mean(triesOf(rung).map((attempt) => Number(attempt.medal === medal)));
  // A rider who never finishes counts as taking three times as long as the solver.
  const ratioOf = (rung) => mean(triesOf(rung).map(({ ratio }) => Math.min(ratio, 3)));

  test("each rung beats the one below by 5%", () => {
    const names = Object.keys(ladders()[0].rungs);
    const ratios = [...names.map(ratioOf), 1];
    const solvers = ladders().map(({ solver }) => solver);
    console.log(`${title}: ${ratios.map((ratio) => ratio.toFixed(3)).join(", ")}`, {
      medals: names.map(
        (rung) => `${rung} ${["bronze", "silver", "gold"].map((medal) => share(rung, medal).toFixed(2))}`,
      ),
      seconds: range(solvers.map(({ ticks }) => ticks / 120)),
      air: range(solvers.map(({ airShare }) => airShare)),
      longestFlight: range(solvers.map(({ longestFlight }) => longestFlight)),
      ground: range(solvers.map(({ longestOnGround }) => longestOnGround / 120)),
      bestDull: Object.keys(climbed[0].dull).map(
        (kind) => `${kind} ${Math.min(...climbed.map(({ dull }) => dull[kind].ratio)).toFixed(2)}`,
      ),
    });
    expect(ratios.slice(1).filter((ratio, i) => ratio > 0.95 * ratios[i])).toEqual([]);
  });

  test("the throttle alone earns nothing, landing earns bronze, working the ground silver, and gold is rare", () => {
    expect(share("holds", undefined)).toBe(1);
    expect(share("lands", "bronze")).toBeGreaterThan(0.9);
    expect(share("works", "silver")).toBeGreaterThan(0.5);
    expect(share("tricks", "gold")).toBeGreaterThanOrEqual(0.01);
    expect(share("tricks", "gold")).toBeLessThanOrEqual(0.2);
  });

  test("no dull strategy earns silver, or comes within 5% of the solver", () => {
    const found = ladders().flatMap(({ id, dull }) =>
      Object.entries(dull).flatMap(([kind, { ratio, medal }]) =>
        ratio <= 1.05 || medal === "silver" || medal === "gold" ? [[id, kind, ratio]] : [],
      ),
    );
    expect(found).toEqual([]);
  });

  return ladders;
}
