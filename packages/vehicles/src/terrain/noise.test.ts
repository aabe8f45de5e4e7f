// The figures in docs/terrain.md are these rides.
import { describe, expect, test } from "vitest";
import { lib } from "../host.test-helper.ts";
import { GRID, measure, RIDERS, SURVEYS, truth } from "./survey.test-helper.ts";

describe.each(Object.keys(RIDERS))("%s", (name) => {
  test.each(Object.keys(SURVEYS))(
    "on %s is thrown about, and with smooth rides as on the true hills",
    (survey) => {
      const { heights, scale } = SURVEYS[survey];
      const [ideal, raw, smoothed] = [
        truth,
        lib.heightField(heights, { ...GRID, scale }),
        lib.heightField(heights, { ...GRID, scale, smooth: 16 }),
      ].map((terrain) => measure(RIDERS[name], terrain));
      expect(raw.jolt).toBeGreaterThan(5 * ideal.jolt);
      expect([ideal.launches, smoothed.launches]).toEqual([0, 0]);
      expect(smoothed.speed / ideal.speed).toBeGreaterThan(0.995);
      expect(smoothed.jolt).toBeLessThan(1.5 * ideal.jolt);
    },
  );
});
