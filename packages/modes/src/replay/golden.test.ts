// Recorded runs of built-in and generated courses, under each version of the rules. A change of physics fails them.
import { expect, test } from "vitest";
import { readLink, verifyReplay } from "../index.ts";
import golden from "./golden.json";
import { GOLDEN_KEYS } from "./golden.test-helper.ts";

test("every course has golden replays under its present rules (if not: npm run golden)", () => {
  expect(GOLDEN_KEYS.filter((key) => !(key in golden))).toEqual([]);
});

test.each(Object.entries(golden))("%s plays as recorded (if not: see docs/determinism.md)", (_key, links) => {
  expect(links.map((link) => verifyReplay(readLink(link)).departure)).toEqual([undefined, undefined]);
});
