import { learnPadNames } from "./labels.ts";
import { PAD } from "./scheme.ts";
import { pastDeadZone, type Switches, setHeld, setTravel, squared } from "./switches.ts";

type Pad = Pick<Gamepad, "id" | "index" | "connected" | "mapping" | "axes" | "buttons">;

export interface PadReader {
  /** Reads every pad as one. Returns whether a pad has gone since the last call. */
  poll(pads: readonly (Pad | null)[], deadZone: number): boolean;
}

const TRIGGERS: readonly string[] = [PAD.leftTrigger, PAD.rightTrigger];

/** There are none on plain HTTP in some browsers, or in a frame that is not allowed them, where asking throws. */
export function padSlots(): readonly (Pad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    return [];
  }
}

export function createPadReader(switches: Switches): PadReader {
  /** For each pad, the axes that rested at -1 when it was first seen: triggers, on a pad with no standard layout. */
  let known = new Map<number, boolean[]>();
  let namedAfter: string | undefined;
  return {
    poll(slots: readonly (Pad | null)[], deadZone: number): boolean {
      const pads = slots.filter((pad): pad is Pad => pad?.connected === true);
      const lost = [...known.keys()].some((index) => !pads.some((pad) => pad.index === index));
      known = new Map(pads.map((pad) => [pad.index, known.get(pad.index) ?? restingTriggers(pad)]));

      const down = new Set<string>();
      const travel = new Map([...switches.travel.keys()].map((id) => [id, 0]));
      const move = (id: string, value: number): unknown =>
        travel.set(id, Math.max(travel.get(id) ?? 0, pastDeadZone(value, deadZone)));
      for (const pad of pads) {
        if (pad.id !== namedAfter && (pads.length === 1 || pad.buttons.some(({ pressed }) => pressed))) {
          namedAfter = pad.id;
          learnPadNames(pad.id);
        }
        for (const [i, button] of pad.buttons.entries()) {
          if (TRIGGERS.includes(`button${i}`)) move(`button${i}`, button.value);
          else if (button.pressed) down.add(`button${i}`);
        }
        const [x = 0, y = 0, ...others] = pad.axes;
        for (const [i, value] of [...squared(x, y), ...others].entries()) {
          const position = known.get(pad.index)?.[i] ? (value + 1) / 2 : value;
          move(`axis${i}+`, position);
          move(`axis${i}-`, -position);
        }
      }
      for (const id of new Set([...switches.held, ...down])) setHeld(switches, id, down.has(id));
      for (const [id, value] of travel) setTravel(switches, id, value);
      if (lost) switches.sampled.clear();
      return lost;
    },
  };
}

function restingTriggers({ mapping, axes }: Pad): boolean[] {
  return axes.map((value, i) => mapping !== "standard" && i >= 2 && value < -0.9);
}
