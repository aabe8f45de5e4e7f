import "./medals.css";
import { MEDALS, type Medal } from "hangtime/modes";
import { h, svg } from "./dom.ts";
import { formatGap, formatTime } from "./format.ts";

/** Each has a mark of its own, so that colour is not the only difference. */
const MARKS: Record<Medal, string> = {
  bronze: "M8 16.5l4-3 4 3",
  silver: "M8 14.5l4-3 4 3M8 18l4-3 4 3",
  gold: "m12 10.3 1.4 3 3.2.4-2.4 2.2.6 3.2-2.8-1.6-2.8 1.6.6-3.2-2.4-2.2 3.2-.4z",
};

const MEDAL_NAMES: Record<Medal, string> = { bronze: "Bronze", silver: "Silver", gold: "Gold" };

export function medalBadge(medal: Medal): SVGElement {
  return svg(
    "svg",
    {
      class: `medal ${medal}`,
      viewBox: "0 0 24 24",
      role: "img",
      "aria-label": `${MEDAL_NAMES[medal]} medal`,
    },
    svg("path", { class: "ribbon", d: "M5 0h5l2 4 2-4h5l-4.5 9h-5z" }),
    svg("circle", { cx: 12, cy: 15, r: 8.5 }),
    svg("path", { class: "mark", d: MARKS[medal] }),
  );
}

/** How far a time is from the first medal that it misses. */
export function nextMedal(limits: Record<Medal, number>, ticks: number): HTMLElement | undefined {
  const medal = MEDALS.find((each) => ticks > limits[each]);
  return (
    medal &&
    h("p", { class: `next ${medal}` }, `${formatGap(ticks - limits[medal]).slice(1)} s from ${medal}`)
  );
}

/** The three medals and their times. Those better than `best` are dimmed, and all of them if there is none. */
export function medalLadder(limits: Record<Medal, number>, best: Medal | undefined): HTMLElement {
  const earned = MEDALS.indexOf(best as Medal);
  const rungs = MEDALS.map((medal, i) =>
    h(
      "li",
      { class: i > earned && "missed" },
      medalBadge(medal),
      h("time", {}, formatTime(limits[medal]).slice(0, -2)),
    ),
  );
  return h("ul", { class: "ladder", "aria-label": "Medal times" }, ...rungs);
}
