import type { Claim, RunSpec } from "hangtime/modes";
import { particulars, whyNotStock } from "../session/describe.ts";
import { type Child, h } from "./dom.ts";

/** The lines that go under the name of a course or a run: what it is, and any way in which it is not stock. */
export function remarks(item: RunSpec | Claim, tag: "p" | "small" = "p"): Child[] {
  const [about, warning] = [particulars(item), whyNotStock(item)];
  return [
    about !== "" && h(tag, { class: "about-run" }, about),
    warning && h(tag, { class: "warning" }, warning),
  ];
}
