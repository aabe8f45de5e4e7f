/** What one device is doing. Keys, pad and touch each fill one, and the same code reads all three. */
export interface DeviceState {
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

export function createDeviceState(onPress: (id: string) => void): DeviceState {
  return {
    held: new Set(),
    tapped: new Set(),
    travel: new Map(),
    sampled: new Map(),
    stale: new Set(),
    onPress,
  };
}

export function setHeld(state: DeviceState, id: string, down: boolean): void {
  if (!down) {
    state.held.delete(id);
    state.stale.delete(id);
  } else if (!state.held.has(id)) {
    state.held.add(id);
    state.tapped.add(id);
    state.onPress(id);
  }
}

export function setTravel(state: DeviceState, id: string, travel: number): void {
  const wasPressed = (state.travel.get(id) ?? 0) > PRESSED;
  state.travel.set(id, travel);
  if (travel <= PRESSED) state.stale.delete(id);
  else if (!wasPressed) state.onPress(id);
}

export function isDown({ held, travel }: DeviceState, id: string): boolean {
  return held.has(id) || (travel.get(id) ?? 0) > PRESSED;
}

/** How hard a control is pressed for this tick, from 0 to 1. */
export function strengthOf(state: DeviceState, id: string): number {
  return state.held.has(id) || state.tapped.has(id) ? 1 : (state.sampled.get(id) ?? 0);
}

export function releaseAll(state: DeviceState): void {
  for (const record of [state.held, state.tapped, state.travel, state.sampled, state.stale]) record.clear();
}

/** Forgets presses that were meant for a card. */
export function markStale(state: DeviceState): void {
  state.tapped.clear();
  state.sampled = new Map(state.travel);
  for (const id of state.held) state.stale.add(id);
  for (const [id, travel] of state.travel) if (travel > PRESSED) state.stale.add(id);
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
