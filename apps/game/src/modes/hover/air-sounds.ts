import type { HoverRun } from "hangtime/modes";
import { chainChime, chime } from "../../audio/chimes.ts";
import type { Note } from "../../audio/synth.ts";
import type { EventOf } from "../view.ts";

/** The sound of an event that only the air tune has. `chain` is the rider's after it. */
export function airNotes(event: EventOf<HoverRun>, chain: number): Note[] {
  switch (event.type) {
    case "pump": {
      const gain = Math.min(0.6, 0.08 + 0.14 * event.lift);
      return [
        { timbre: "sine", pitch: 80, to: 110 + 50 * event.lift, seconds: 0.3, gain },
        { timbre: "noise", pitch: 500, to: 2600, seconds: 0.35, gain },
      ];
    }
    case "trick":
      return [0, 0.3].map((delay) => ({
        timbre: "noise",
        pitch: 600,
        to: 2400,
        seconds: 0.3,
        gain: 0.35,
        delay,
      }));
    case "crash":
      return [
        { timbre: "sine", pitch: 100, to: 28, seconds: 0.5, gain: 0.9 },
        { timbre: "noise", pitch: 3200, to: 220, seconds: 1.1, gain: 0.8 },
        { timbre: "sawtooth", pitch: 260, to: 45, seconds: 0.8, gain: 0.13 },
      ];
    case "start":
      return event.early
        ? [0, 0.11].map((delay) => ({
            timbre: "square",
            pitch: 130,
            to: 70,
            seconds: 0.1,
            gain: 0.14,
            delay,
          }))
        : [{ timbre: "noise", pitch: 400, to: 3600, seconds: 0.8, gain: 0.5 }, ...chime([7, 12, 19], 0.05)];
    case "score":
      return [
        ...(chain > event.chain ? chainChime(event.chain) : []),
        ...(event.tricks.length > 0 ? chime([12, 16, 21], 0.055) : []),
      ];
    default:
      return [];
  }
}
