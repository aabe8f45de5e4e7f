import { type BmxSetup, bmx, type Replay } from "hangtime/modes";
import type { App } from "../../../app.ts";
import { bindingName } from "../../../input/labels.ts";
import { type Device, PAD } from "../../../input/scheme.ts";
import { outingOf } from "../../../outing.ts";
import { startRide } from "../../../ride.ts";
import { type Desk, save } from "./desk.ts";
import { authorsRun, betterRun } from "./drafts.ts";
import { extendForecast, passageAt } from "./forecast.ts";

/** A ride from this near the start is a ride of the whole course (units). */
const NEAR_THE_START = 80;
/** The longest wait for the forecast to reach the cursor. After that, the ride starts from rest (ms). */
const LONGEST_WAIT = 400;

/** T both starts a test ride and ends it. A pad has a `button` for each. */
export function rideControl(device: Device, button: string): string {
  return { keys: "T", pad: bindingName(button), touch: "" }[device];
}

/** Rides from `x`, at the speed that a rider would have there. The key with this `code` calls `back`. */
export function testRide(app: App, desk: Desk, x: number, code: string, back: () => void): void {
  const { course } = desk;
  const start = startAt(desk, x);
  const setup: BmxSetup = start ? { course, start } : { course };
  function onFinish(replay: Replay): void {
    const run = betterRun(desk, replay);
    if (run === desk.run) return;
    desk.run = run;
    save(desk);
  }
  startRide(app, {
    ...outingOf(app, { mode: bmx, setup }),
    rival: start ? undefined : authorsRun(desk),
    home: {
      label: "Editor",
      bindings: [code, PAD.east],
      controlName: (device) => rideControl(device, PAD.east),
      open: back,
      onFinish,
    },
  });
}

/** Under a flight, it is from just before the take-off. */
function startAt({ course, forecast }: Desk, x: number): BmxSetup["start"] {
  if (x < course.ground[0][0] + NEAR_THE_START) return undefined;
  extendForecast(forecast, course, x, LONGEST_WAIT);
  return passageAt(forecast, x) ?? { x };
}
