import type { Column } from "./columns.ts";

/** True on the step on which a button goes down. `held` remembers the button, so call this once every step. */
export function takePress(button: Column, held: Column, entity: number): boolean {
  const down = button[entity] > 0 ? 1 : 0;
  const pressed = down > held[entity];
  held[entity] = down;
  return pressed;
}
