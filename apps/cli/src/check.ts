import { existsSync } from "node:fs";
import { MEDALS, medalTicks, readCourse, solve, writeLink } from "hangtime/modes";
import { TICKS_PER_SECOND } from "hangtime/sim";
import { concerning, readJson, saveReplay } from "./files.ts";
import { complain, createProgress, EXIT, print, quotingLine, type Terminal } from "./terminal.ts";

export interface CheckFlags {
  record?: string;
}

const toSeconds = (ticks: number): number => Math.round((1000 * ticks) / TICKS_PER_SECOND) / 1000;

/** `source` is a file if there is one of that name, or it looks like a path. Otherwise it is an id. */
export async function checkCourse(
  source: string,
  { record }: CheckFlags,
  terminal: Terminal,
): Promise<number> {
  const courseId = existsSync(source) || /[./\\]/.test(source) ? undefined : source;
  const progress = createProgress(terminal);
  const { mode, course } = await concerning(source, async () =>
    readCourse(courseId ?? (await readJson(source))),
  );
  const onProgress = (share: number): void => progress.show(`Solving: ${Math.floor(100 * share)}%`);
  const { replay, stuck } = await concerning(source, () =>
    solve({ mode, courseId, setup: { course } }, { onProgress }),
  ).finally(progress.clear);
  const about = { course: source, mode: mode.id, name: course.name, finished: !stuck };

  if (stuck) {
    await print(terminal.stdout, quotingLine({ ...about, stuck }));
    complain(
      terminal,
      `${source}: the solver got stuck at x = ${stuck.x.toFixed(1)}, z = ${stuck.z.toFixed(1)}: ${stuck.cause}`,
    );
    return EXIT.doesNotHold;
  }
  if (record !== undefined) await saveReplay(record, replay);
  const { ticks } = replay.result;
  const limits = medalTicks(mode, ticks, course);
  const medals = Object.fromEntries(MEDALS.map((medal) => [medal, toSeconds(limits[medal])]));
  await print(
    terminal.stdout,
    quotingLine({ ...about, ticks, seconds: toSeconds(ticks), medals, link: writeLink(replay) }),
  );
  return EXIT.holds;
}
