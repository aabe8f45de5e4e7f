import { isolated } from "../measure.ts";
import { duration, figure, ratio, startTable, verdict } from "../table.ts";

const COLUMNS = ["Hangtime", "Rapier", "Rapier ÷ ours", "Target"];
const [RIDERS, TICKS] = [8, 24];

export function snapshots(): void {
  const row = startTable("Snapshot and restore, one bike", "Buffer", ...COLUMNS, "Size");
  const rapier = isolated("rollback", "rapier", false);
  for (const spare of [false, true]) {
    const ours = isolated("rollback", "ours", spare);
    row(
      spare ? "a spare" : "a new one",
      ...[ours, rapier].map(({ seconds, bytes }) => `${duration(seconds)}, ${figure(bytes)} B`),
      ...ratio(rapier.seconds / ours.seconds, 50),
      verdict("1 kB", ours.bytes < 1000),
    );
  }
}

export function rollbacks(): void {
  const row = startTable(`Rolling ${RIDERS} bikes back by ${TICKS} ticks`, "Snapshots", ...COLUMNS);
  for (const savesEach of [true, false]) {
    const ours = isolated("resimulate", "ours", RIDERS, TICKS, savesEach);
    const rapier = isolated("resimulate", "rapier", RIDERS, TICKS, savesEach);
    row(
      savesEach ? "of every tick" : "of the last",
      duration(ours),
      duration(rapier),
      ...ratio(rapier / ours, 20),
    );
  }
}
