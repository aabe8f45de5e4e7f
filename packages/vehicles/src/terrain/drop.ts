/** A vehicle follows ground that sinks by less than it would fall in this time, so a lift going down is no flight (s). */
const SETTLING_SECONDS = 0.1;

/** Whether ground that has been dug to `gap` below a vehicle leaves it in the air. */
export function isDrop(gap: number, gravity: number): boolean {
  return gap > 0.5 * gravity * SETTLING_SECONDS * SETTLING_SECONDS;
}
