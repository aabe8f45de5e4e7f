import "./gauges.css";
import type { RoverRun } from "hangtime/modes";
import { roverGroundSpeed } from "hangtime/vehicles";
import { airCount, scoreGauges } from "../../hud/air.ts";
import { cluster, meter, reading, speedometer } from "../../hud/gauges.ts";
import type { Gauges } from "../view.ts";

/** More notches than this would leave no bar between them. */
const MOST_NOTCHES = 12;

export function createRoverGauges(run: RoverRun, followed: number): Gauges {
  const { stores, rules } = run;
  const isAir = run.course.tune === "air";
  const [speed, hops, tank, fuel] = [speedometer(), reading("Hops"), meter(), reading("Fuel")];
  const score = scoreGauges(run, followed);
  const hopShare = rules.hopCost / rules.tankSize;
  tank.element.classList.add("tank");
  tank.element.style.setProperty("--hop", String(hopShare >= 1 / MOST_NOTCHES ? Math.min(hopShare, 1) : 1));
  for (const { element } of [speed, fuel]) element.classList.toggle("spare", isAir);
  return {
    element: isAir ? cluster(speed, fuel, tank, ...score.gauges) : cluster(speed, hops, tank, fuel),
    counter: () => airCount(run, followed),
    update(): void {
      speed.set(roverGroundSpeed(stores, followed));
      hops.set(rules.hopCost > 0 ? rules.hopsLeft(followed) : "∞");
      tank.set(stores.Tank.fuel[followed] / (rules.tankSize || 1));
      tank.element.classList.toggle("burning", stores.Rover.thrusting[followed] === 1);
      fuel.set(Math.floor(stores.Tank.fuel[followed]));
      score.update();
    },
  };
}
