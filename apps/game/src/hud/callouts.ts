import type { Callout } from "../modes/view.ts";

/** For a landing whose nose was `miss` above the slope (rad). */
export function missedLanding(miss: number, tone: Callout["tone"]): Callout {
  const degrees = Math.round((Math.abs(miss) * 180) / Math.PI);
  return { title: `${degrees}° off`, detail: miss > 0 ? "Nose too high" : "Nose too low", tone };
}
