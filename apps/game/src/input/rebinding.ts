// A player's changes to a mode's controls.
import { type Action, type Bindable, type ControlScheme, findAction, PAD, type Rebinds } from "./scheme.ts";

/** It pauses, and closes any card, whatever else is bound. */
export const ESCAPE = "Escape";

/** Where an action may go when its own control is taken. */
const SPARES: Record<Bindable, readonly string[]> = {
  keys: [..."TYUIOGHJKLVBNM"].map((letter) => `Key${letter}`),
  pad: [PAD.back, PAD.rightBumper, PAD.leftStick, PAD.rightStick],
};

/** Stored changes may come from two tabs or a backup, so they are not trusted to keep a control to one job. */
export function withRebinds(scheme: ControlScheme, rebinds: Rebinds = {}): ControlScheme {
  const changed = scheme.actions.map((action) => ({ ...action, ...rebinds[action.id] }));
  const actions = changed.map((action) => {
    const own = (device: Bindable): string[] =>
      action[device].filter(
        (binding) =>
          binding !== ESCAPE &&
          (drives(action) || !changed.some((other) => drives(other) && other[device].includes(binding))),
      );
    return {
      ...action,
      keys: action.id === "pause" ? [ESCAPE, ...own("keys")] : own("keys"),
      pad: own("pad"),
    };
  });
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
