// Recorded runs of built-in and generated courses. If the physics changes, they stop verifying.
import { expect, test } from "vitest";
import { RULES, readLink, verifyReplay } from "../index.ts";
import golden from "./golden.json";
import { GOLDEN_IDS } from "./golden.test-helper.ts";

test("the golden replays are of today's rules and courses (if not: npm run golden)", () => {
  expect([golden.rules, Object.keys(golden.links)]).toEqual([RULES, GOLDEN_IDS]);
});

test.each(Object.entries(golden.links))(
  "%s plays as recorded (if not: raise RULES, then npm run golden)",
  (_id, links) => {
    expect(links.map((link) => verifyReplay(readLink(link)).departure)).toEqual([undefined, undefined]);
  },
);
