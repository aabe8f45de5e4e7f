import { TICKS_PER_SECOND } from "hangtime/sim";

/** `1:02.358`. Thousandths, so that no two ticks show the same time. */
export function formatTime(ticks: number): string {
  const milliseconds = Math.round((ticks * 1000) / TICKS_PER_SECOND);
  const seconds = ((milliseconds % 60_000) / 1000).toFixed(3).padStart(6, "0");
  return `${Math.floor(milliseconds / 60_000)}:${seconds}`;
}

/** `+0.425` when behind, and `−0.425` when ahead. */
export function formatGap(ticks: number): string {
  return `${ticks < 0 ? "−" : "+"}${(Math.abs(ticks) / TICKS_PER_SECOND).toFixed(3)}`;
}

/** To two places at most, with no zeros on the end. */
export function formatNumber(value: number): string {
  return String(Number(value.toFixed(2)));
}
