import { type HoverRun, nextGate } from "hangtime/modes";

/** Off the grid, the leader's mean speed says nothing yet (m/s). */
const LEAST_PACE = 20;

/** It is worked out from the state alone, so it is right after any seek. */
export function createTimeToGo(run: HoverRun): (vehicle: number) => number {
  const { gates, total } = run.circuit;
  const { Race, Transform } = run.stores;
  let lap = 0;
  const toGate = gates.map(({ leg }) => (lap += leg));
  const length = (lap * total) / gates.length;

  function covered(bike: number): number {
    const [gate, passed] = [nextGate(run, bike), Race.checkpoints[bike]];
    if (!gate) return 0;
    const away = Math.hypot(gate.x - Transform.x[bike], gate.z - Transform.z[bike]);
    return lap * Math.floor(passed / gates.length) + toGate[passed % gates.length] - away;
  }

  return (bike) => {
    if (Race.finishTick[bike] > 0) return (Race.finishTick[bike] - run.tick) * run.dt;
    const pace = Math.max(...run.field.map(covered)) / Math.max(1, run.tick * run.dt);
    return ((length || 0) - covered(bike)) / Math.max(LEAST_PACE, pace);
  };
}
