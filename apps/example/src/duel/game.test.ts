import { hash } from "hangtime/sim";
import { expect, test } from "vitest";
import { createGame } from "./game.ts";

/** A desync or a drop throws. */
function playOut(hands, lastTick) {
  const { peers, update } = createGame(hands, lastTick);
  for (let frame = 0; frame < lastTick + 120; frame++) update(1 / 60);
  expect(peers.map(({ session }) => session.confirmedTick)).toEqual([lastTick, lastTick]);
  return peers;
}

test("the peers roll back, end equal, and count each can once", () => {
  const peers = playOut(() => undefined, 30 * 60);
  expect(hash(peers[0].simulation)).toBe(hash(peers[1].simulation));
  expect(peers[0].Body).toEqual(peers[1].Body);
  for (const { session, scores, confirmed } of peers) {
    expect(session.stats.rollbacks).toBeGreaterThan(20);
    expect(Math.min(...scores)).toBeGreaterThan(2);
    expect(confirmed).toEqual([...scores]);
  }
});

test("steering right turns clockwise on both screens", () => {
  // The first rover faces the right of the screen, so its right is down.
  for (const { Body, rovers } of playOut((seat) => ({ throttle: 1 - seat, steer: 1 - seat }), 40)) {
    expect(Body.z[rovers[0]]).toBeGreaterThan(2);
    expect(Body.angle[rovers[0]]).toBeGreaterThan(0.5);
  }
});

test("one rover shoves the other", () => {
  for (const { Body, rovers } of playOut((seat) => ({ throttle: 1 - seat, steer: 0 }), 240))
    expect(Body.x[rovers[1]]).toBeGreaterThan(23);
});
