// What a broken law says: the breach, the shrunk case in words, and a scenario and a link to watch it by.
import { type HeldInput, InputError, readScenario, recordReplay, writeLink } from "hangtime/modes";
import { TICK_SECONDS, TICKS_PER_SECOND } from "hangtime/sim";
import { describeScenario } from "./describe.ts";
import { Breach, type Law, type ScenarioFile } from "./law.ts";

/** How long a scenario goes on after its breach, so that the viewer shows what came of it (ticks). */
const AFTERMATH = TICKS_PER_SECOND;

export function reportBreach(law: Law, trial: ScenarioFile, error: unknown, base?: string): string {
  const { dt = TICK_SECONDS, replaced = [] } = law;
  const breach = error instanceof Breach ? error : new Breach(0, String(error));
  const scenario = breach.scenario ?? trial;
  const tick = atGameRate(breach.tick, dt);
  const watchable = {
    ...scenario,
    inputs: retime(scenario.inputs, dt, breach === error ? tick + AFTERMATH : Infinity),
  };
  const json = JSON.stringify(watchable);
  const lines = [
    breach === error ? `At tick ${breach.tick}: ${breach.message}` : breach.message,
    "",
    ...describeScenario(scenario, breach.tick || Infinity),
    "",
    "Scenario, for `npx hangtime run FILE --trace`:",
    json,
    "",
    linkTo(json, tick, base),
  ];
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
  return lines.join("\n");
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
