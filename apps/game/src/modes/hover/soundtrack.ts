import type { HoverRun } from "hangtime/modes";
import { hoverSpeed } from "hangtime/vehicles";
import { chime } from "../../audio/chimes.ts";
import type { Sounds } from "../../audio/mixer.ts";
import { smoothStep } from "../../render/motion.ts";
import type { Soundtrack } from "../view.ts";
import { airNotes } from "./air-sounds.ts";
import { surfOf } from "./working.ts";

export function createHoverSoundtrack(
  { stores }: HoverRun,
  followed: number,
  sounds: Sounds,
): Soundtrack<HoverRun> {
  const { Airborne, Controls, Hover } = stores;
  const [motor, whine, water, wind, carve] = [
    sounds.drone("sawtooth"),
    sounds.drone("sine"),
    sounds.drone("noise"),
    sounds.drone("noise"),
    sounds.drone("noise"),
  ];
  return {
    update(): void {
      const pace = Math.min(Math.abs(hoverSpeed(stores, followed)) / 30, 2);
      const inAir = Airborne.on[followed];
      const load = Math.abs(Controls.throttle[followed]);
      const surge = Hover.boosting[followed] + Math.sign(Hover.turboFor[followed]);
      const drifting = Math.abs(Hover.driftWay[followed]);
      const surf = Math.max(0, surfOf(stores, followed));
      // In a long flight the motor falls away, and the wind takes over.
      const soaring = inAir * smoothStep(0.6, 1.5, Airborne.seconds[followed]);
      // With no water to push on, the motor races.
      const pitch = (48 + 52 * pace + 12 * load + 14 * surge) * (1 + 0.18 * inAir);
      motor.set((0.025 + 0.028 * load) * (1 - 0.7 * soaring), pitch);
      whine.set(0.008 + 0.012 * pace, 7 * pitch);
      water.set((1 - inAir) * pace * (0.08 + 0.12 * drifting), 900 + 700 * pace + 1500 * drifting);
      wind.set(
        pace * pace * (0.02 + 0.07 * inAir + 0.12 * soaring) + 0.1 * surge,
        350 + 350 * pace + 500 * soaring,
      );
      carve.set(0.22 * surf, 2200 + 2200 * surf);
    },
    onEvent(event): void {
      sounds.play(...airNotes(event, stores.Tally.chain[followed]));
      if (event.type === "land") {
        const weight = Math.min(1, 1.4 * event.seconds);
        sounds.play(
          { timbre: "sine", pitch: 120, to: 40, seconds: 0.28, gain: 0.7 * weight },
          {
            timbre: "noise",
            pitch: 2400,
            to: 500,
            seconds: 0.5 - 0.25 * event.quality,
            gain: weight * (0.6 - 0.3 * event.quality),
          },
          ...chime([4, 9, 16].slice(0, Math.ceil(2 * event.quality) + Math.floor(event.quality)), 0.055),
        );
      }
      if (event.type === "charge") sounds.play(...chime([7 + 5 * event.tier]));
      if (event.type === "turbo" || event.type === "boost") {
        const seconds = event.type === "turbo" ? 0.3 + 0.2 * event.tier : 0.4;
        sounds.play(
          { timbre: "noise", pitch: 400, to: 3200, seconds, gain: 0.45 },
          { timbre: "sawtooth", pitch: 110, to: 440, seconds, gain: 0.1 },
        );
      }
      if (event.type === "bump") {
        const gain = Math.min(0.8, event.speed / 12);
        sounds.play(
          { timbre: "sine", pitch: 170, to: 55, seconds: 0.18, gain },
          { timbre: "square", pitch: 420, to: 200, seconds: 0.07, gain: gain / 6 },
        );
      }
      if (event.type === "miss") sounds.play(...chime([-8, -13], 0.14));
      if (event.type === "lap") sounds.play(...chime([0, 7, 12], 0.09));
    },
  };
}
