import { readAxis } from "../controls.ts";
import { approach, smaller } from "../maths.ts";
import type { BmxComponents } from "./components.ts";

/** Turns the throttle into speed on the ground and spin in the air. A crashed rider only gets back on. */
export function controlBmx(bikes: BmxComponents, bike: number, dt: number): void {
  const { Airborne, Bmx } = bikes;
  if (Airborne.on[bike] === 1) spin(bikes, bike, dt);
  else if (Bmx.downFor[bike] > 0) Bmx.downFor[bike] = Math.max(0, Bmx.downFor[bike] - dt);
  else pedal(bikes, bike, dt);
}

/** All of the step's forces but gravity arrive at its start, which leaves pure coasting to be swept. */
function pedal({ Controls, Bmx, BmxStats }: BmxComponents, bike: number, dt: number): void {
  const throttle = readAxis(Controls.throttle, bike);
  const topSpeed = BmxStats.topSpeed[bike];
  let speed = Bmx.speed[bike] / (1 + BmxStats.drag[bike] * dt);
  if (throttle < 0) speed = approach(speed, 0, -throttle * BmxStats.brake[bike] * dt);
  else if (speed < topSpeed) speed = smaller(speed + throttle * BmxStats.pedal[bike] * dt, topSpeed);
  if (Bmx.pushFor[bike] > 0) {
    const seconds = Math.min(dt, Bmx.pushFor[bike]);
    speed += BmxStats.push[bike] * seconds;
    Bmx.pushFor[bike] -= seconds;
  }
  Bmx.speed[bike] = speed;
}

/** Pedal rotates forward, which is clockwise, and brake rotates back. */
function spin({ Controls, Bmx, BmxStats }: BmxComponents, bike: number, dt: number): void {
  const now = Bmx.spin[bike];
  const wanted = 0 - readAxis(Controls.throttle, bike) * BmxStats.topSpin[bike];
  if (now * wanted < 0) Bmx.spin[bike] = approach(now, 0, BmxStats.spinDown[bike] * dt);
  else {
    const rate = Math.abs(wanted) > Math.abs(now) ? BmxStats.spinUp[bike] : BmxStats.spinDown[bike];
    Bmx.spin[bike] = approach(now, wanted, rate * dt);
  }
}
