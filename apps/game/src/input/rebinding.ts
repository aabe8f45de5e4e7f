// A player's changes to a mode's controls.
import { type Action, type Bindable, type ControlScheme, findAction, PAD, type Rebinds } from "./scheme.ts";

/** It pauses, and closes any card, whatever else is bound. */
export const ESCAPE = "Escape";

/** Where an action may go when its own control is taken. */
const SPARES: Record<Bindable, readonly string[]> = {
  keys: [..."TYUIOGHJKLVBNM"].map((letter) => `Key${letter}`),
  pad: [PAD.back, PAD.rightBumper, PAD.leftStick, PAD.rightStick],
};

/**
 * Stored changes may come from two tabs, a backup or a release with fewer actions, so they are not trusted to keep a
 * control to one job. The player's choice beats a default, and then driving beats an order.
 */
export function withRebinds(scheme: ControlScheme, rebinds: Rebinds = {}): ControlScheme {
  const changed = scheme.actions.map((action) => ({ ...action, ...rebinds[action.id] }));
  function own(action: Action, device: Bindable): string[] {
    const claim = (each: Action): number => (rebinds[each.id]?.[device] ? 2 : 0) + Number(drives(each));
    const holders = (binding: string): Action[] => changed.filter((other) => other[device].includes(binding));
    const kept = action[device].filter(
      (binding) => binding !== ESCAPE && holders(binding).every((other) => claim(other) <= claim(action)),
    );
    const isStranded = kept.length === 0 && action[device].length > 0 && drives(action);
    return isStranded ? SPARES[device].filter((spare) => holders(spare).length === 0).slice(0, 1) : kept;
  }
  const actions = changed.map((action) => ({
    ...action,
    keys: action.id === "pause" ? [ESCAPE, ...own(action, "keys")] : own(action, "keys"),
    pad: own(action, "pad"),
  }));
  return { ...scheme, actions };
}

/**
 * Makes `binding` the first for an action, in place of the first that it had. `displaced` is the action that it was
 * taken from. If that is left with none, it is given another.
 */
export function rebind(
  scheme: ControlScheme,
  rebinds: Rebinds,
  id: string,
  device: Bindable,
  binding: string,
): { rebinds: Rebinds; displaced?: string } {
  const live = withRebinds(scheme, rebinds);
  const changeable = (action: Action): string[] => action[device].filter((each) => each !== ESCAPE);
  const current = changeable(findAction(live, id));
  const others = current.includes(binding) ? current.filter((each) => each !== binding) : current.slice(1);
  const changed = { ...rebinds, [id]: { ...rebinds[id], [device]: [binding, ...others] } };
  const loser = live.actions.find((action) => action.id !== id && action[device].includes(binding));
  if (!loser) return { rebinds: changed };

  const isFree = (each: string): boolean => !live.actions.some((action) => action[device].includes(each));
  const spares = [...findAction(scheme, loser.id)[device], ...SPARES[device]].filter(isFree);
  // The control that has just been freed is still a habit, which must not wipe or stop a run.
  const offers = drives(loser) ? [...current, ...spares] : spares;
  const left = changeable(loser).filter((each) => each !== binding);
  const isOutOfReach = loser[device].length === 1;
  changed[loser.id] = { ...rebinds[loser.id], [device]: isOutOfReach ? offers.slice(0, 1) : left };
  return { rebinds: changed, displaced: loser.id };
}

function drives({ does }: Action): boolean {
  return !("order" in does);
}
