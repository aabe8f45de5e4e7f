// A tick is confirmed only when every member has all of its inputs. So when one is given up, the others can cut its
// inputs at the least that any of them holds: no confirmed tick is undone, and nobody passes on another's inputs.
import { heldOf, isAmong, type Link, liveLinks, type Member, type Mesh, type Report } from "./link.ts";

export function giveUp<Input, Event>(mesh: Mesh<Input, Event>, { index }: Member): void {
  mesh.gone |= 1 << index;
}

export function giveUpSilent<Input, Event>(mesh: Mesh<Input, Event>): void {
  const { timeout } = mesh.match;
  const links = liveLinks(mesh);
  if (!links.some(({ silence }) => silence > timeout)) return;
  // If it is we who have gone deaf, we give up all at once, and so talk nobody into dropping a sound peer.
  for (const link of links) if (link.silence > timeout / 2) giveUp(mesh, link);
}

/** Follows a report in giving members up. Says whether its sender is still in a match with us. */
export function adoptDrops<Input, Event>(
  mesh: Mesh<Input, Event>,
  sender: Link,
  { gone, held }: Report,
): boolean {
  const { log, confirmed } = mesh.prediction;
  if (isAmong(gone, sender)) {
    giveUp(mesh, sender);
    return false;
  }
  if (isAmong(gone, mesh.me)) {
    // We yield to half of the match or more. A smaller group is ignored, and so times out.
    const group = mesh.members.filter((member) => !isAmong(gone, member));
    if (2 * group.length >= 1 + liveLinks(mesh).length) giveUp(mesh, mesh.me);
    return false;
  }
  const open = mesh.links.filter((link) => isAmong(gone, link) && !isCut(mesh, link));
  if (open.some(({ index }) => held[index] < confirmed)) return false;
  for (const link of open) {
    giveUp(mesh, link);
    for (const seat of link.seats) log.held[seat] = Math.min(log.held[seat], held[link.index]);
  }
  return true;
}

/** A cut is final once all who remain report the same members gone, at the same ticks: nobody can then lower it. */
export function agreeOnDrops<Input, Event>(mesh: Mesh<Input, Event>): void {
  const open = openDrops(mesh);
  const agrees = ({ report }: Link): boolean =>
    report?.gone === mesh.gone && open.every((link) => report.held[link.index] === heldOf(mesh, link));
  if (!liveLinks(mesh).every(agrees)) return;
  for (const link of open) {
    const tick = heldOf(mesh, link);
    for (const seat of link.seats) mesh.prediction.log.last[seat] = tick;
    mesh.match.notices.push({ type: "dropped", peer: link.peer, seats: [...link.seats], tick });
  }
}

/** The last tick whose inputs every remaining member holds. */
export function heldByAll<Input, Event>(mesh: Mesh<Input, Event>): number {
  const { confirmed } = mesh.prediction;
  if (openDrops(mesh).length > 0) return confirmed;
  const links = liveLinks(mesh);
  const ticks = [mesh.me, ...links].flatMap((member) => [
    heldOf(mesh, member),
    ...links.map(({ report }) => report?.held[member.index] ?? confirmed),
  ]);
  return Math.min(...ticks);
}

export function isCut<Input, Event>({ prediction }: Mesh<Input, Event>, { seats }: Member): boolean {
  return prediction.log.last[seats[0]] < Infinity;
}

function openDrops<Input, Event>(mesh: Mesh<Input, Event>): Link[] {
  return mesh.links.filter((link) => isAmong(mesh.gone, link) && !isCut(mesh, link));
}
