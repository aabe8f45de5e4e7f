// A vehicle's failure as a scenario, and as a link that opens the game's viewer at the tick.
import { type HeldInput, InputError, MODES, readScenario, recordReplay, writeLink } from "hangtime/modes";
import { TICK_SECONDS, TICKS_PER_SECOND } from "hangtime/sim";
import type { Law, ScenarioFile } from "./law.ts";

/** How long a scenario goes on after its breach, so that the viewer shows what came of it (ticks). */
const AFTERMATH = TICKS_PER_SECOND;

/** The trial's scenario, if it has one of Hangtime's. A host's trial may use the word for something else. */
export function scenarioOf(trial: unknown): ScenarioFile | undefined {
  const { scenario } = Object(trial);
  const isOurs = MODES.some(({ id }) => id === scenario?.course?.mode) && Array.isArray(scenario.inputs);
  return isOurs ? scenario : undefined;
}

/** With no `brokeAt`, the scenario is given whole. */
export function offerReplay(
  law: Law<unknown>,
  scenario: ScenarioFile,
  brokeAt?: number,
  base?: string,
): string[] {
  const { dt = TICK_SECONDS, replaced = [] } = law;
  const tick = atGameRate(brokeAt ?? 0, dt);
  const inputs = retime(scenario.inputs, dt, brokeAt === undefined ? Infinity : tick + AFTERMATH);
  const json = JSON.stringify({ ...scenario, inputs });
  const lines = ["Scenario, for `npx hangtime run FILE --trace`:", json, "", linkTo(json, tick, base)];
  if (replaced.length > 0) {
    lines.push(
      `The scenario and the link use Hangtime's own in place of your ${replaced.join(" and ")}. ` +
        "They show the same start and inputs, and may not show the fault.",
    );
  }
  if (dt !== TICK_SECONDS) {
    lines.push(
      `The law ran at ${+(1 / dt).toPrecision(6)} Hz. The scenario and the link are retimed to the game's ` +
        `${TICKS_PER_SECOND} Hz, where that moment is tick ${tick}, and may not show the fault.`,
    );
  }
  return lines;
}

function linkTo(json: string, tick: number, base?: string): string {
  try {
    const replay = recordReplay(readScenario(JSON.parse(json)));
    const link = writeLink(replay, { base, tick: Math.min(tick, replay.result.ticks) });
    return `Watch it${base ? "" : ", with `npx hangtime play` running"}:\n${link}`;
  } catch (error) {
    if (error instanceof InputError)
      return `There is no link, since the game would refuse this: ${error.message}`;
    throw error;
  }
}

function atGameRate(ticks: number, dt: number): number {
  return Math.round((ticks * dt) / TICK_SECONDS);
}

/** The same holds in the game's ticks, up to tick `last`. */
function retime(inputs: readonly HeldInput[], dt: number, last: number): HeldInput[] {
  let elapsed = 0;
  const now = (): number => Math.min(last, atGameRate(elapsed, dt));
  return inputs.flatMap((held) => {
    const from = now();
    elapsed += held.ticks;
    return now() > from ? [{ ...held, ticks: now() - from }] : [];
  });
}
