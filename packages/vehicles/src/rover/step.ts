import { checkStep, refuseControls } from "../checks.ts";
import { checkWritten } from "../site.ts";
import { driveRover } from "./drive.ts";
import type { RoverSite } from "./site.ts";

/** All that RoverDriveSystem does, for a host with no ECS. */
export function stepRoverSite(site: RoverSite, rovers: readonly number[], dt: number): void {
  checkStep(dt);
  for (const rover of rovers) {
    checkWritten(site.components.RoverStats.gravity, rover, "initRover");
    checkRoverControls(site, rover);
    driveRover(site, rover, dt);
  }
}

export function checkRoverControls({ controls }: RoverSite, rover: number): void {
  if (Number.isNaN(controls.throttle[rover] + controls.steer[rover])) refuseControls(rover);
}
