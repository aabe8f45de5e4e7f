// A checksum covers every tick before it, so one in each packet is enough while all is well. When one differs, the
// peers swap a list of them to find the first such tick, and then their states on that tick to find the field.
import type { Simulation } from "../simulation.ts";
import { type Difference, findDifference } from "../state/difference.ts";
import type { Snapshot } from "../state/sections.ts";
import { RING } from "./input-log.ts";
import { type Link, liveLinks, type Mesh, type Report } from "./link.ts";
import { stateAt } from "./prediction.ts";
import { askForChunks, createDownload, finished, sendChunks } from "./transfer.ts";

export const MOST_SUMS = 48;

export interface Sums {
  first: number;
  values: number[];
}

/** The checksums that a peer can use: of ticks that both of us have confirmed. */
export function sumsFor<Input, Event>({ prediction }: Mesh<Input, Event>, { report, offer }: Link): Sums {
  if (!report || offer) return { first: 0, values: [] };
  const last = Math.min(prediction.confirmed, report.confirmed);
  const first = Math.max(report.checked + 1, report.differs < 0 ? last : 0);
  const length = Math.min(last + 1 - first, MOST_SUMS);
  return { first, values: Array.from({ length }, (_, i) => prediction.sums[(first + i) % RING]) };
}

export function compareSums<Input, Event>(
  mesh: Mesh<Input, Event>,
  link: Link,
  report: Report,
  sums: Sums,
): void {
  const { prediction } = mesh;
  if (link.offer) return;
  for (const [i, sum] of sums.values.entries()) {
    const tick = sums.first + i;
    if (tick <= link.checked || tick > prediction.confirmed) continue;
    if (sum === prediction.sums[tick % RING]) link.checked = tick;
    else if (link.differs < 0 || tick < link.differs) link.differs = tick;
  }
  // Whichever of us has found the first tick, the other still has its state.
  const found = [link, report].find(({ checked, differs }) => differs === checked + 1);
  if (!found || found.differs < prediction.oldest || found.differs > prediction.confirmed) return;
  const tick = found.differs;
  Object.assign(link, { checked: tick - 1, differs: tick, download: createDownload() });
  link.offer = { tick, sum: 0, state: stateAt(prediction, tick).slice() };
}

/** Swaps states with a peer that has diverged, and reports the difference once. */
export function investigate<Input, Event>(mesh: Mesh<Input, Event>, link: Link, seconds: number): void {
  const { match, prediction } = mesh;
  const { peer, offer, download } = link;
  if (!offer) return;
  const send = (kind: number, numbers: readonly number[]): void => match.send(peer, kind, numbers);
  sendChunks(offer, link.asked.splice(0), send);
  if (!download) return;
  const theirs = finished(download);
  if (theirs || download.idle > match.timeout) {
    const difference = theirs && compare(prediction.options.simulation, offer.state, theirs.state);
    match.notices.push({ type: "desync", peer, tick: offer.tick, ...difference });
    link.download = undefined;
  } else askForChunks(download, seconds, send);
}

/** The earliest tick whose state may yet be wanted, to roll back to or to compare. */
export function oldestNeeded<Input, Event>(mesh: Mesh<Input, Event>): number {
  const unchecked = liveLinks(mesh)
    .filter(({ offer }) => !offer)
    .map(({ checked, report }) => 1 + Math.min(checked, report?.checked ?? checked));
  return Math.min(mesh.prediction.confirmed, ...unchecked);
}

/** What a peer sends as its state may be unreadable, which must not stop the match. */
function compare(simulation: Simulation, ours: Snapshot, theirs: Snapshot): Difference | undefined {
  try {
    return findDifference(simulation, ours, theirs);
  } catch {
    return undefined;
  }
}
