import fc from "fast-check";
import { parseJson } from "hangtime/modes";
import { expect, test } from "vitest";
import { hangtime, tempFile } from "./invoke.test-helper.ts";

test.each([
  ['{\n  "ground": [[0, 0], [9, 0],]\n}', "line 2, column 29: value expected (found ])"],
  ['{\r\n  "mode": "bmx"\r\n  "name": ""\r\n}', 'line 3, column 3: comma expected (found "name")'],
  ["{ 'mode': 1 }", "line 1, column 3: invalid symbol (found 'mode')"],
  ["// Mine\n{}", "line 1, column 1: invalid comment token (found // Mine)"],
  ['{\n  "ground": [[0, 0]', "line 2, column 20: close bracket expected, but the file ends"],
])("each command names the file and the place of the fault in %j", async (text, place) => {
  const file = tempFile(text);
  for (const command of ["run", "check", "verify", "link"]) {
    const { code, stderr } = await hangtime(command, file);
    expect([code, stderr]).toEqual([2, `hangtime: ${file}: not valid JSON at ${place}\n`]);
  }
});

test("whatever is wrong with the syntax, there is a place", () => {
  const text = JSON.stringify({ name: "a\nb é", at: [[-0.5, 1e21], []], on: true, off: null }, null, 1);
  const typos = fc.oneof(fc.string({ maxLength: 2 }), fc.string({ maxLength: 1, unit: "binary-ascii" }));
  let refused = 0;
  const isPlaced = (at, cut, typo) => {
    try {
      parseJson(text.slice(0, at) + typo + text.slice(at + cut));
    } catch ({ message }) {
      refused++;
      expect(message).toMatch(/^not valid JSON at line \d+, column \d+: /);
    }
  };
  fc.assert(fc.property(fc.nat(text.length), fc.nat(2), typos, isPlaced), { seed: 1, numRuns: 2000 });
  expect(refused).toBeGreaterThan(1000);
  expect(() => parseJson("[".repeat(100_000))).toThrow("nested too deeply: the limit is 100 levels");
});
