/** What one device is doing. Keys, pad and touch each fill one, and the same code reads all three. */
export interface Switches {
  /** Keys and buttons that are down. */
  readonly held: Set<string>;
  /** Pressed since the last tick, so that a tap between two ticks still counts. */
  readonly tapped: Set<string>;
  /** Sticks and triggers, from 0 to 1, as they are now and as the ticks last sampled them. */
  readonly travel: Map<string, number>;
  sampled: Map<string, number>;
  /** Down while a card was up. These press no button until they have been let go. */
  readonly stale: Set<string>;
  readonly onPress: (id: string) => void;
}

/** The travel past which a stick or trigger counts as pressed. */
export const PRESSED = 0.5;

export function createSwitches(onPress: (id: string) => void): Switches {
  return {
    held: new Set(),
    tapped: new Set(),
    travel: new Map(),
    sampled: new Map(),
    stale: new Set(),
    onPress,
  };
}

export function setHeld(switches: Switches, id: string, down: boolean): void {
  if (!down) {
    switches.held.delete(id);
    switches.stale.delete(id);
  } else if (!switches.held.has(id)) {
    switches.held.add(id);
    switches.tapped.add(id);
    switches.onPress(id);
  }
}

export function setTravel(switches: Switches, id: string, travel: number): void {
  const wasPressed = (switches.travel.get(id) ?? 0) > PRESSED;
  switches.travel.set(id, travel);
  if (travel <= PRESSED) switches.stale.delete(id);
  else if (!wasPressed) switches.onPress(id);
}

export function isDown({ held, travel }: Switches, id: string): boolean {
  return held.has(id) || (travel.get(id) ?? 0) > PRESSED;
}

/** How hard a switch is pressed for this tick, from 0 to 1. */
export function strengthOf(switches: Switches, id: string): number {
  return switches.held.has(id) || switches.tapped.has(id) ? 1 : (switches.sampled.get(id) ?? 0);
}

export function releaseAll(switches: Switches): void {
  for (const record of [switches.held, switches.tapped, switches.travel, switches.sampled, switches.stale])
    record.clear();
}

/** Forgets presses that were meant for a card. */
export function markStale(switches: Switches): void {
  switches.tapped.clear();
  switches.sampled = new Map(switches.travel);
  for (const id of switches.held) switches.stale.add(id);
  for (const [id, travel] of switches.travel) if (travel > PRESSED) switches.stale.add(id);
}

/** Nothing up to `deadZone`, then a straight line to full travel. */
export function pastDeadZone(travel: number, deadZone: number): number {
  return Math.min(1, Math.max(0, (travel - deadZone) / (1 - deadZone)));
}

/** A stick's rim is round, so a diagonal would give 71% of each axis. This stretches the rim's corners to full travel. */
export function squared(x: number, y: number): [x: number, y: number] {
  const gain = 1 + Math.min(1, Math.abs(x * y));
  return [gain * x, gain * y];
}
