// Two whole copies of the game, which share nothing but a bad network.
import { createNetwork } from "hangtime/sim";
import { chase, createArena, type Input } from "./arena.ts";
import { joinMatch } from "./glue.ts";

export const FAULTS = { delay: 0.09, jitter: 0.04, loss: 0.15, duplication: 0.05 };
export const FLASH_SECONDS = 0.6;

export type Peer = ReturnType<typeof createGame>["peers"][number];

/** `hands` gives a player's input, or undefined to let the rover drive itself. */
export function createGame(hands: (seat: number) => Input | undefined, lastTick?: number) {
  const network = createNetwork(FAULTS);
  const peers = [0, 1].map((me) => {
    const arena = createArena();
    const joined = joinMatch(arena, {
      me,
      lastTick,
      readInput: (): Input => hands(me) ?? chase(arena, joined.rovers[me], joined.can),
      send: (to, bytes) => network.send(me, to, bytes),
    });
    const flashes = new Map<number, { x: number; z: number; age: number }>();
    return { ...arena, ...joined, me, flashes, confirmed: [0, 0] };
  });

  function update(seconds: number) {
    for (const { from, to, bytes } of network.deliver(seconds)) peers[to].session.receive(from, bytes);
    for (const { session, rovers, flashes, confirmed } of peers) {
      for (const [id, flash] of flashes) {
        flash.age += seconds;
        if (flash.age > FLASH_SECONDS) flashes.delete(id);
      }
      // A flash shows at once and may be taken back. The score waits until it is certain.
      for (const notice of session.update(seconds)) {
        if (!("event" in notice)) throw new Error(JSON.stringify(notice));
        const { type, id, event } = notice;
        if (type === "cancelled") flashes.delete(id);
        else if (type === "confirmed" && event.type === "can") confirmed[rovers.indexOf(event.entity)]++;
        else if (type === "predicted" && "z" in event) flashes.set(id, { x: event.x, z: event.z, age: 0 });
      }
    }
  }

  return { peers, update };
}
