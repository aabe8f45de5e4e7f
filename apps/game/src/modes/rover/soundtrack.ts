import type { RoverRun } from "hangtime/modes";
import { roverGroundSpeed } from "hangtime/vehicles";
import { chainChime, chime } from "../../audio/chimes.ts";
import type { Sounds } from "../../audio/mixer.ts";
import { smoothStep } from "../../render/motion.ts";
import type { Soundtrack } from "../view.ts";
import { scrapeOf } from "./effects.ts";

/** With no air, a driver hears only what comes through the chassis. So a flight is quiet, but for the thruster. */
export function createRoverSoundtrack(
  { stores, rules }: RoverRun,
  followed: number,
  sounds: Sounds,
): Soundtrack<RoverRun> {
  const { Airborne, Controls, Rover, RoverStats, Tally } = stores;
  const [motor, grit, scrape] = [sounds.drone("sawtooth"), sounds.drone("noise"), sounds.drone("noise")];
  const [thruster, hum] = [sounds.drone("noise"), sounds.drone("sine")];
  let wasHeld = 0;
  return {
    update(): void {
      const pace = Math.min(
        Math.abs(roverGroundSpeed(stores, followed)) / (RoverStats.topSpeed[followed] || 1),
        1.5,
      );
      const grounded = 1 - Airborne.on[followed];
      const effort = Math.abs(Controls.throttle[followed]);
      // Held by a crater or a wall, the motor strains and nothing rolls.
      const spinning =
        effort * (Rover.stalledFor[followed] > 0 ? 1 : Rover.scrape[followed] * (1 - Math.min(1, 3 * pace)));
      motor.set((0.025 + 0.055 * effort) * (0.25 + 0.75 * grounded), 58 + 120 * pace + 150 * spinning);
      grit.set(grounded * (0.42 * pace + 0.25 * spinning), 150 + 260 * pace + 400 * spinning);
      scrape.set(
        grounded * 0.4 * Math.sqrt(scrapeOf(stores, followed)) * Math.min(1, 3 * pace),
        900 + 700 * pace,
      );
      thruster.set(0.75 * Rover.thrusting[followed], 260 + 90 * pace);
      // A long flight swells into one note, which falls with the rover.
      hum.set(
        0.09 * Airborne.on[followed] * smoothStep(0.8, 2.5, Airborne.seconds[followed]),
        262 * 2 ** (Math.tanh(Rover.vy[followed] / 15) / 2),
      );
      const refused = grounded && Controls.hop[followed] > wasHeld && rules.hopsLeft(followed) === 0;
      if (refused) sounds.play({ timbre: "square", pitch: 150, to: 95, seconds: 0.12, gain: 0.12 });
      wasHeld = Controls.hop[followed];
    },
    onEvent(event): void {
      const { type } = event;
      if (event.type === "score" && Tally.chain[followed] > event.chain)
        sounds.play(...chainChime(event.chain));
      if (event.type === "score" && event.tricks.length > 0) sounds.play(...chime([4, 9, 12], 0.055));
      if (type === "can") sounds.play(...chime([12, 16, 19], 0.05));
      if (type === "hop") {
        sounds.play(
          { timbre: "noise", pitch: 350, to: 1900, seconds: 0.8, gain: 0.6 },
          { timbre: "sine", pitch: 70, to: 190, seconds: 0.45, gain: 0.5 },
        );
      }
      if (event.type === "land") {
        const weight = Math.min(1, 0.15 + Airborne.seconds[followed] / 2);
        const roughness = 1 - (event.quality ?? 1);
        sounds.play(
          { timbre: "sine", pitch: 115, to: 38, seconds: 0.32, gain: 0.8 * weight },
          {
            timbre: "noise",
            pitch: 520 + 1200 * roughness,
            to: 160,
            seconds: 0.35,
            gain: (0.35 + 0.4 * roughness) * weight,
          },
        );
      }
      if (type === "stall" || type === "crash") {
        sounds.play(
          { timbre: "sine", pitch: 95, to: 28, seconds: 0.5, gain: 0.9 },
          { timbre: "sawtooth", pitch: 220, to: 40, seconds: 0.9, gain: 0.14 },
          { timbre: "noise", pitch: 1100, to: 140, seconds: 0.7, gain: 0.7 },
        );
      }
    },
  };
}
