import { type HoverRun, nextGate } from "hangtime/modes";

/** Off the grid, a bike's mean speed says nothing yet (m/s). */
const LEAST_PACE = 20;

/** It is worked out from the state alone, so it is right after any seek. */
export function createGaps(run: HoverRun): (ahead: number, behind: number) => number {
  const { gates, total } = run.circuit;
  const { Race, Transform } = run.stores;
  let lap = 0;
  const toGate = gates.map(({ leg }) => (lap += leg));

  function covered(bike: number): number {
    const [gate, passed] = [nextGate(run, bike), Race.checkpoints[bike]];
    if (!gate) return 0;
    if (Race.finishTick[bike] > 0) return (lap * total) / gates.length;
    const away = Math.hypot(gate.x - Transform.x[bike], gate.z - Transform.z[bike]);
    return lap * Math.floor(passed / gates.length) + toGate[passed % gates.length] - away;
  }

  const clockOf = (bike: number): number => (Race.finishTick[bike] || run.tick) * run.dt;
  return (ahead, behind) => {
    const pace = Math.max(LEAST_PACE, covered(behind) / Math.max(1, clockOf(behind)));
    return Math.max(0, (covered(ahead) - covered(behind)) / pace + clockOf(behind) - clockOf(ahead));
  };
}
