// Bindings made in different places can each be sound, and still put one key on two actions once they are merged.
import type { ControlScheme } from "../input/scheme.ts";

/** Each mode's usual controls, by mode id. */
export type Schemes = ReadonlyMap<string, ControlScheme>;

/** A stored setting. A binding's path is `["rebinds", mode, action, device]`. */
interface Stored {
  path: string[];
  value: unknown;
}

/**
 * Drops each binding that wants a key held by an earlier one in the list, or by an action that is not rebound.
 * Its action goes back to its usual keys, which may cost another binding its place in turn.
 */
export function withoutClashes<Each extends Stored>(settings: Each[], schemes: Schemes): Each[] {
  const bindings = settings.filter(({ path }) => path[0] === "rebinds");
  const loser = bindings.findLast((binding) => clashes(binding, bindings, schemes));
  if (!loser) return settings;
  return withoutClashes(
    settings.filter((each) => each !== loser),
    schemes,
  );
}

function clashes(
  { path: [, mode, id, device], value }: Stored,
  bindings: Stored[],
  schemes: Schemes,
): boolean {
  if (device !== "keys" && device !== "pad") return true;
  const others = schemes.get(mode)?.actions.filter((action) => action.id !== id) ?? [];
  return others.some((action) => {
    const rebound = bindings.find(
      ({ path }) => path[1] === mode && path[2] === action.id && path[3] === device,
    );
    const held = (rebound?.value ?? action[device]) as string[];
    return held.some((key) => (value as string[]).includes(key));
  });
}
