// The parts that modes build their instruments from, so that all of them look alike.
import { clamp } from "hangtime/vehicles";
import { h, setText } from "../widgets/dom.ts";

export interface Gauge<Value> {
  readonly element: HTMLElement;
  set(value: Value): void;
}

/** A label and a figure. */
export function reading(label: string): Gauge<string | number> {
  const figure = h("b");
  return {
    element: h("div", { class: "reading" }, h("small", {}, label), figure),
    set: (value) => setText(figure, String(value)),
  };
}

const KMH_PER_METRE_A_SECOND = 3.6;

/** Takes a speed in m/s, either way. */
export function speedometer(): Gauge<number> {
  const { element, set } = reading("km/h");
  return { element, set: (speed) => set(Math.round(Math.abs(speed) * KMH_PER_METRE_A_SECOND)) };
}

/** A bar, filled from 0 to 1. */
export function meter(): Gauge<number> {
  const element = h("div", { class: "meter", "aria-hidden": "true" });
  return { element, set: (share) => element.style.setProperty("--share", clamp(share, 0, 1).toFixed(3)) };
}

export function cluster(...gauges: { element: HTMLElement }[]): HTMLElement {
  return h("div", { class: "gauges" }, ...gauges.map(({ element }) => element));
}
