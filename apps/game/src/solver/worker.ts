import { readCourse, type Setup, type Stuck, solve, writeLink } from "hangtime/modes";
import type { Solved } from "../storage/solutions.ts";

export type Verdict = { solved: Solved } | { stuck: Stuck };
export type Report = Verdict | { percent: number };

const report = (message: Report): void => postMessage(message);

addEventListener(
  "message",
  ({ data: { setup, courseId } }: MessageEvent<{ setup: Setup; courseId?: string }>) => {
    let told = -1;
    function onProgress(share: number): void {
      const percent = Math.floor(100 * share);
      if (percent > told) report({ percent });
      told = Math.max(told, percent);
    }
    const { replay, stuck } = solve({ mode: readCourse(setup.course).mode, setup, courseId }, { onProgress });
    report(
      stuck ? { stuck } : { solved: { ticks: replay.result.ticks, link: writeLink(replay, { base: "" }) } },
    );
  },
);
