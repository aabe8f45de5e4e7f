import "./gauges.css";
import type { RoverRun } from "hangtime/modes";
import { roverGroundSpeed } from "hangtime/vehicles";
import { cluster, meter, reading, speedometer } from "../../hud/gauges.ts";
import type { Gauges } from "../view.ts";

/** More notches than this would leave no bar between them. */
const MOST_NOTCHES = 12;

export function createRoverGauges({ stores, rules }: RoverRun, followed: number): Gauges {
  const [hops, tank, fuel] = [reading("Hops"), meter(), reading("Fuel")];
  const speed = speedometer();
  const hopShare = rules.hopCost / rules.tankSize;
  tank.element.classList.add("tank");
  tank.element.style.setProperty("--hop", String(hopShare >= 1 / MOST_NOTCHES ? Math.min(hopShare, 1) : 1));
  return {
    element: cluster(speed, hops, tank, fuel),
    update(): void {
      speed.set(roverGroundSpeed(stores, followed));
      hops.set(rules.hopCost > 0 ? rules.hopsLeft(followed) : "∞");
      tank.set(stores.Tank.fuel[followed] / (rules.tankSize || 1));
      fuel.set(Math.floor(stores.Tank.fuel[followed]));
    },
  };
}
