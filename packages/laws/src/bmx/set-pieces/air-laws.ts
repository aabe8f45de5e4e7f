import fc from "fast-check";
import { anyMagnitude, numberBetween } from "../../arbitraries.ts";
import { mustBe, mustEmit } from "../../demands.ts";
import { defineLaw, type Law } from "../../law.ts";
import { mustBeNear } from "../../measure.ts";
import { approaches, leap, leapAt, spanAlong } from "../leap.ts";
import { type BmxRig, eachMove } from "../subject.ts";

/** The strongest wind along the course that a trial feels (units/s²), and its slowest bike (units/s). */
const BREEZE = 300;
const SLOWEST = 500;

/** What a flight passes through: rings and wind. */
export function airLaws(rig: BmxRig): Law[] {
  const { gravity, windage } = rig.stats;

  const offsets = fc.oneof(numberBetween(-0.99, 0.99), fc.constantFrom(-1.01, 1.01, 2));
  const rings = fc
    .tuple(approaches(rig, 10), numberBetween(0.001, 1.999), anyMagnitude(0.01, 100), offsets)
    .map(([approach, seconds, radius, offset]) => {
      const { x, y } = leapAt(rig, approach, seconds);
      const counts = approach.speed > 0 && Math.abs(offset) < 1;
      const ring = { x, y: y + offset * radius };
      return { scenario: leap(rig, approach, { rings: [[ring.x, ring.y, radius]] }), ring: counts && ring };
    });

  // The zone is entered after 0.2 s of flight, and is crossed within half a second.
  const zones = fc
    .tuple(
      approaches(rig, SLOWEST),
      anyMagnitude(0.001, 0.4),
      numberBetween(-BREEZE, BREEZE),
      numberBetween(-Math.min(BREEZE, gravity / 2), 2000),
    )
    .map(([approach, share, ...blowing]) => {
      const [ax, ay] = blowing.map((a) => a / Math.max(1, windage));
      const speed = Math.abs(approach.speed);
      const width = share * speed;
      const exitSpeed = Math.sqrt(speed * speed + 2 * ax * windage * Math.sign(approach.speed) * width);
      const inside = (2 * width) / (speed + exitSpeed);
      const layout = { winds: [[...spanAlong(approach, 0.2 * speed, 0.2 * speed + width), ax, ay]] };
      const gains = [ax * windage * inside, Math.min(ay * windage, 0.9 * gravity) * inside];
      return { scenario: leap(rig, approach, layout, [{ ticks: 4 + rig.ticksIn(0.8) }]), approach, gains };
    });

  return [
    defineLaw(
      "a ring counts once if a flight goes forward through it, and not otherwise",
      rings,
      ({ scenario, ring }) => {
        const run = rig.create(scenario);
        for (const { tick, from, to } of eachMove(run, scenario)) {
          mustEmit(run, "ring", ring && from.x <= ring.x && ring.x < to.x && ring);
          const landing = run.events.find((event) => event.type === "land");
          if (landing) mustBe(tick, "the landing's count of rings", landing.rings, ring ? 1 : 0);
        }
      },
    ),

    defineLaw(
      "wind accelerates a flight for its time in the zone, however narrow",
      zones,
      ({ scenario, approach, gains }) => {
        const { run } = rig.play(scenario);
        const { vx, vy } = run.stores.Bmx;
        const fallen = gravity * (run.tick - approach.ticksAway) * rig.dt;
        const got = [vx[run.player] - approach.speed, vy[run.player] + fallen];
        // A step's time in the zone is reckoned at the speed that it began with.
        const error = (2 * BREEZE * rig.dt) / SLOWEST;
        for (const [i, gain] of gains.entries())
          mustBeNear(run.tick, `the gain in ${["vx", "vy"][i]}`, got[i], gain, 1e-6 + error * Math.abs(gain));
      },
    ),
  ];
}
