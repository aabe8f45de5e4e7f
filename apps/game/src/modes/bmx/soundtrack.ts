import type { BmxRun } from "hangtime/modes";
import { BMX_STATS, bmxSpeed } from "hangtime/vehicles";
import { chime } from "../../audio/chimes.ts";
import type { Sounds } from "../../audio/mixer.ts";
import type { Soundtrack } from "../view.ts";

export function createBmxSoundtrack(
  { stores }: BmxRun,
  followed: number,
  sounds: Sounds,
): Soundtrack<BmxRun> {
  const { Airborne, Bmx, BmxStats, Controls } = stores;
  const [tyres, wind, freewheel] = [sounds.drone("noise"), sounds.drone("noise"), sounds.drone("sawtooth")];
  return {
    update(): void {
      const pace = Math.min(Math.abs(bmxSpeed(stores, followed)) / 600, 1.6);
      const inAir = Airborne.on[followed] === 1;
      const throttle = Controls.throttle[followed];
      const spin = Math.abs(Bmx.spin[followed]) / BMX_STATS.topSpin.default;
      tyres.set(inAir ? 0 : pace * (throttle < 0 ? 0.65 : 0.5), (throttle < 0 ? 700 : 150) + 320 * pace);
      wind.set(pace * pace * (inAir ? 0.22 + 0.14 * spin : 0.06), 600 + 600 * pace + 700 * spin);
      // A sawtooth too slow to be a note is heard as the ticks of the hub.
      freewheel.set(throttle > 0 && !inAir ? 0 : 0.055 * Math.min(1, 4 * pace), 8 + 26 * pace);
    },
    onEvent(event): void {
      if (event.type === "launch")
        sounds.play({ timbre: "noise", pitch: 500, to: 2200, seconds: 0.22, gain: 0.2 });
      if (event.type === "land") {
        const weight = Math.min(1, 0.3 + Airborne.seconds[followed]);
        const sloppiness = Math.abs(event.miss) / (BmxStats.landingTolerance[followed] || 1);
        sounds.play(
          { timbre: "sine", pitch: 135, to: 42, seconds: 0.26, gain: 0.75 * weight },
          {
            timbre: "noise",
            pitch: 400 + 1400 * sloppiness,
            to: 250,
            seconds: 0.12 + 0.25 * sloppiness,
            gain: 0.25 + 0.4 * sloppiness,
          },
          ...chime([4, 9, 12, 16, 21, 24].slice(0, event.turns > 0 ? 1 + 2 * event.turns : 0), 0.055),
        );
      }
      if (event.type === "crash") {
        sounds.play(
          { timbre: "sine", pitch: 110, to: 30, seconds: 0.4, gain: 0.75 },
          { timbre: "noise", pitch: 1500, to: 180, seconds: 0.65, gain: 0.7 },
          ...[0.02, 0.2, 0.33, 0.5].map((delay) => ({
            timbre: "square" as const,
            pitch: 900 - 700 * delay,
            to: 400,
            seconds: 0.07,
            gain: 0.07,
            delay,
          })),
        );
      }
    },
  };
}
