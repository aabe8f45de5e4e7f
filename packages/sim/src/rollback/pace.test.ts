import { expect, test } from "vitest";
import { createTable, createTally } from "./match.test-helper.ts";

const conditions = { delay: 0.075, jitter: 0.02, loss: 0.05 };
const readInput = (seat, tick) => ({ push: Math.floor((tick + 3 * seat) / 7) });

test.each([
  ["starts two seconds early", { early: 2 }],
  ["runs 5% fast", { fast: 1.05 }],
  ["runs 5% slow, at 120 Hz", { fast: 0.95, dt: 1 / 120 }],
  ["has a longer input delay", { inputDelay: 5 }],
  ["of four starts early and runs fast", { early: 1, fast: 1.05, players: [0, 1, 2, 3] }],
])("rollbacks are even when one peer %s", (_, { early = 0, fast = 1, inputDelay, dt, players = [0, 1] }) => {
  const optionsOf = (me) => ({ readInput, inputDelay: me === 0 ? inputDelay : undefined });
  const table = createTable({ players, conditions, dt, optionsOf, gameOf: createTally });
  const peers = [...table.peers.values()];
  for (const peer of peers.slice(1)) peer.speed = 0;
  table.run(early);
  for (const peer of peers) peer.speed = peer.name === 0 ? fast : 1;
  table.run(5);
  const before = peers.map(({ session }) => ({ ...session.stats }));
  table.run(10);
  const since = (name) => peers.map(({ session }, i) => session.stats[name] - before[i][name]);
  const depths = since("resimulated").map((ticks, i) => ticks / since("rollbacks")[i]);
  expect(Math.max(...depths) - Math.min(...depths)).toBeLessThan(0.6);
  expect(Math.max(...since("stalled"))).toBe(0);
  // Keeping together must not be done by all running slow, or all fast.
  const { simulation } = peers[1].game;
  expect(Math.abs((simulation.tick * simulation.dt) / 15 - 1)).toBeLessThan(0.04);
  expect(peers[0].session.ping(1)).toBeCloseTo(0.18, 1);
});
