// `npm run golden`. While RULES is unchanged it only adds new courses, so it cannot hide a change of physics.
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { drive, driverFor } from "../core/play.ts";
import { RULES, readLink, readScenario, recordReplay, verifyReplay, writeLink } from "../index.ts";
import { keyboardCommands } from "./drivers.test-helper.ts";
import { GOLDEN_IDS } from "./golden.test-helper.ts";

const FILE = new URL("golden.json", import.meta.url);

/** The autopilot at 15 Hz, to reach every part of the course, and a flailing start, to meet the mishaps. */
function record(courseId) {
  const scenario = readScenario({ course: courseId, inputs: "autopilot" });
  const run = scenario.mode.create(scenario.setup);
  const autopilot = driverFor(scenario, run);
  const commands = [];
  const steady = () => (run.tick % 8 === 0 ? autopilot() : commands.at(-1));
  drive(run, steady, (command) => commands.push(command));
  const crowded =
    "rivals" in scenario.mode.setupFields ? { ...scenario.setup, rivals: true } : scenario.setup;
  return [
    recordReplay({ ...scenario, commands: Uint32Array.from(commands) }),
    recordReplay({ ...scenario, setup: crowded, commands: keyboardCommands(commands.length, 2400) }),
  ].map((replay) => writeLink(replay, { base: "" }));
}

test("the golden replays are renewed", () => {
  const old = JSON.parse(readFileSync(FILE, "utf8"));
  const kept = old.rules === RULES ? old.links : {};
  const changed = Object.keys(kept).filter((id) =>
    kept[id].some((link) => verifyReplay(readLink(link)).departure),
  );
  expect(changed, "these play differently now, so raise RULES first").toEqual([]);
  const links = Object.fromEntries(GOLDEN_IDS.map((id) => [id, kept[id] ?? record(id)]));
  writeFileSync(FILE, `${JSON.stringify({ rules: RULES, links }, null, 2)}\n`);
});
