// `npm run golden`. It only ever adds, so it cannot hide a change of physics.
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  playTick,
  readLink,
  readScenario,
  recordReplay,
  sourcesFor,
  startRun,
  verifyReplay,
  writeLink,
} from "../index.ts";
import { keyboardCommands } from "./drivers.test-helper.ts";
import { GOLDEN_KEYS } from "./golden.test-helper.ts";

const FILE = new URL("golden.json", import.meta.url);

/** An endless course is cut off here (ticks). */
const LONGEST = 20_000;

/** The autopilot at 15 Hz, to reach every part of the course, and a flailing start, to meet the mishaps. */
function record([courseId, , difficulty]) {
  const race = difficulty && { rivals: true, difficulty };
  const { inputs, ...spec } = readScenario({ course: courseId, ...race, inputs: "autopilot" });
  const run = startRun(spec);
  const [autopilot] = sourcesFor({ ...spec, inputs }, run);
  const commands = [];
  const steady = () => (run.tick % 8 === 0 ? autopilot() : commands.at(-1));
  while (run.tick < LONGEST && playTick(run, [steady])) commands.push(run.commands[0]);
  const crowded =
    "rivals" in spec.mode.setupFields && !spec.setup.course.tune
      ? { ...spec.setup, rivals: true }
      : spec.setup;
  return [
    recordReplay({ ...spec, commands: Uint32Array.from(commands) }),
    recordReplay({ ...spec, setup: crowded, commands: keyboardCommands(commands.length, 2400) }),
  ].map((replay) => writeLink(replay, { base: "" }));
}

test("the golden replays are added to", () => {
  const golden = JSON.parse(readFileSync(FILE, "utf8"));
  const changed = Object.keys(golden).filter((key) =>
    golden[key].some((link) => verifyReplay(readLink(link)).departure),
  );
  expect(changed, "these play differently, so raise their mode's rules and keep the old as a row").toEqual(
    [],
  );
  for (const key of GOLDEN_KEYS) golden[key] ??= record(key.split("/"));
  writeFileSync(FILE, `${JSON.stringify(golden, null, 2)}\n`);
});
