import { DIFFICULTIES, HOVER_CUPS, HOVER_RIVALS, type HoverRun, type HoverSetup } from "hangtime/modes";
import type { Racing } from "../racing.ts";
import { DESIGNS } from "./bikes.ts";
import { createGaps } from "./gaps.ts";
import { hoverPodium } from "./podium.ts";

export const HOVER_RACING: Racing<HoverSetup, HoverRun> = {
  event: {
    field: "rivals",
    label: "Event",
    omitted: false,
    inCompany: "Race",
    options: [
      { value: true, label: "Race" },
      { value: false, label: "Time trial" },
    ],
  },
  difficulty: {
    field: "difficulty",
    label: "Rivals",
    needs: "rivals",
    options: DIFFICULTIES.map((value) => ({ value, label: value[0].toUpperCase() + value.slice(1) })),
  },
  cups: HOVER_CUPS,
  startHint: ({ course }) =>
    course.tune === "air" ? "Press {boost} just after Go, for a turbo start" : undefined,
  rival: ({ bikes }, index) => ({ ...HOVER_RIVALS[bikes[index]], colour: DESIGNS[bikes[index]].colour }),
  createGaps,
  waysRound({ course: { line, gates = [], shortcuts = [] } }) {
    const lap = line ?? gates.map(({ x, z }) => [x, z]);
    return lap.length > 1 ? [[...lap, lap[0]], ...shortcuts.map((shortcut) => shortcut.line)] : [];
  },
  podium: hoverPodium,
};
