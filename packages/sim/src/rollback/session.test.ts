import fc from "fast-check";
import { expect, test } from "vitest";
import { BAD, createTable, createTally, ofType, outcomeOf, playAlone } from "./match.test-helper.ts";

const share = (most) => fc.nat(100).map((hundredths) => (most * hundredths) / 100);
const conditions = fc.record({
  seed: fc.nat(),
  delay: share(0.15),
  jitter: share(0.15),
  loss: share(0.4),
  duplication: share(0.3),
});
const seating = (least, most) => fc.array(fc.nat(7), { minLength: least, maxLength: most });
const delays = fc.array(fc.nat(5), { minLength: 8, maxLength: 8 });

const hasEnded = (peers, lastTick) => () => peers.every(({ session }) => session.confirmedTick === lastTick);

test("on any network, every player and spectator ends as a run with no network does, events and all", () => {
  const setups = fc.record({
    players: seating(2, 8),
    conditions,
    delays,
    dt: fc.constantFrom(1 / 30, 1 / 60, 1 / 144),
    maxPrediction: fc.constantFrom(0, 4, 30),
    joinsAfter: share(1),
  });
  let cancelled = 0;
  const property = fc.property(setups, ({ delays, maxPrediction, joinsAfter, ...setup }) => {
    const lastTick = maxPrediction === 0 ? 20 : 70;
    const predict = ({ push }) => ({ push });
    const optionsOf = (me) => ({ inputDelay: delays[me], maxPrediction, ...(me % 2 && { predict }) });
    const table = createTable({ ...setup, lastTick, optionsOf });
    const players = [...table.peers.values()];
    table.run(joinsAfter);
    const spectator = table.addSpectator("fan", [setup.players[0]]);
    table.run(60, hasEnded([...players, spectator], lastTick));
    const alone = playAlone({ ...setup, lastTick, delayOf: (peer) => delays[peer] });
    for (const player of players) {
      expect(outcomeOf(player)).toEqual(alone);
      expect(player.notices.filter(({ id }) => !id)).toEqual([]);
      cancelled += ofType(player, "cancelled").length;
    }
    const joined = lastTick - spectator.inputs.length;
    const since = (list) => list.filter(([tick]) => tick > joined);
    expect(outcomeOf(spectator)).toEqual({
      ...alone,
      events: since(alone.events),
      inputs: since(alone.inputs),
    });
    expect(ofType(spectator, "desync")).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 12 });
  expect(cancelled).toBeGreaterThan(0);
});

test("when players vanish, even while another's drop is being settled, the rest agree on the ticks", () => {
  const setups = fc.record({
    conditions,
    count: fc.integer({ min: 3, max: 5 }),
    // When each of two peers stops reaching each other one.
    first: fc.array(share(0.4), { minLength: 5, maxLength: 5 }),
    second: fc.option(fc.array(share(0.4), { minLength: 5, maxLength: 5 })),
  });
  const property = fc.property(setups, ({ conditions, count, first, second }) => {
    const setup = { players: [...Array(count).keys()], lastTick: 120 };
    const table = createTable({ ...setup, conditions, optionsOf: () => ({ timeout: 1.5 }) });
    table.run(10, () => [...table.peers.values()].every(({ session }) => session.status === "playing"));
    const began = table.seconds;
    const ends = [first.map((each) => 0.2 + each), second?.map((each) => 1.8 + each)];
    table.isCut = (from, to) => table.seconds - began > (ends[from]?.[to] ?? Infinity);
    const rest = [...table.peers.values()].slice(second ? 2 : 1);
    table.run(30, hasEnded(rest, setup.lastTick));
    const drops = (peer) => new Map(ofType(peer, "dropped").map(({ peer, tick }) => [peer, tick]));
    const agreed = drops(rest[0]);
    expect([...agreed.keys()].sort()).toEqual(second ? [0, 1] : [0]);
    const alone = playAlone({ ...setup, delayOf: () => 2, lastOf: (peer) => agreed.get(peer) ?? Infinity });
    for (const peer of rest) expect([drops(peer), outcomeOf(peer)]).toEqual([agreed, alone]);
  });
  fc.assert(property, { seed: 2, numRuns: 12 });
});

test("a player who was asleep learns that it is out, and drops nobody", () => {
  const table = createTable({ players: ["a", "b", "c"], conditions: BAD });
  const [a, b, c] = table.peers.values();
  table.run(1);
  c.speed = 0;
  table.run(1);
  expect(a.session.waitingFor).toEqual(["c"]);
  table.run(3);
  c.notices.push(...c.session.update(4));
  c.speed = 1;
  table.run(1);
  expect([a, b, c].map(({ session }) => session.status)).toEqual(["playing", "playing", "out"]);
  expect([a, b, c].map((peer) => ofType(peer, "dropped").length)).toEqual([1, 1, 0]);
  expect(outcomeOf(c).inputs).toEqual(a.inputs.slice(0, c.game.simulation.tick));
});

test("a player who goes deaf takes no sound player with it", () => {
  const table = createTable({ players: [0, 1, 2], conditions: BAD });
  table.run(1);
  table.isCut = (from, to) => to === 0 && table.seconds > 1 + 0.4 * from;
  table.run(8);
  const dropped = [1, 2].map((name) => ofType(table.peers.get(name), "dropped").map(({ peer }) => peer));
  expect(dropped).toEqual([[0], [0]]);
});

test("a player who leaves is dropped at once, and its spectator moves to another", () => {
  const table = createTable({ players: ["a", "b", "a"], conditions: { delay: 0.05 }, lastTick: 300 });
  const [a, b] = table.peers.values();
  const fan = table.addSpectator("fan", ["a", "b"]);
  table.run(1);
  a.session.leave();
  table.run(0.2);
  expect(ofType(b, "dropped")).toMatchObject([{ peer: "a", seats: [0, 2] }]);
  table.run(10, hasEnded([b, fan], 300));
  expect([outcomeOf(fan).hash, ofType(fan, "dropped")]).toEqual([outcomeOf(b).hash, ofType(b, "dropped")]);
});

test("a match starts without a player who never comes, once one peer drops it", () => {
  const table = createTable({ players: [0, 1, 2], conditions: BAD });
  table.peers.delete(2);
  const [a, b] = table.peers.values();
  table.run(5);
  expect([a.session.status, a.session.waitingFor, a.game.simulation.tick]).toEqual(["waiting", [2], 0]);
  a.session.drop(2);
  table.run(1);
  expect([ofType(b, "dropped")[0].tick, b.session.confirmedTick > 0]).toEqual([0, true]);
});

test("a spectator who falls behind the log joins again", () => {
  const table = createTable({ players: [0], dt: 1 / 4000, lastTick: 7000, gameOf: createTally });
  const fan = table.addSpectator("fan", [0]);
  table.run(1, () => fan.session.status === "watching");
  fan.speed = 0;
  table.run(2);
  fan.speed = 1;
  table.run(1);
  expect(outcomeOf(fan).hash).toBe(outcomeOf(table.peers.get(0)).hash);
  expect(fan.inputs.length).toBeLessThan(1000);
});

test("a late spectator fetches a large world, and no packet is over 1,200 bytes", () => {
  const gameOf = (dt) => createTally(dt, 10_000);
  const table = createTable({ players: [0, 0, 0, 0, 0, 0, 0, 1], conditions: BAD, lastTick: 150, gameOf });
  let longest = 0;
  table.onPacket = ({ bytes }) => {
    longest = Math.max(longest, bytes.length);
  };
  table.run(1);
  const fan = table.addSpectator("fan", [1]);
  table.run(10, hasEnded([fan], 150));
  expect(outcomeOf(fan).hash).toBe(outcomeOf(table.peers.get(1)).hash);
  expect([fan.inputs.length > 50, fan.inputs.length < 120, longest <= 1200]).toEqual([true, true, true]);
});

test("a desync is named by its first tick, its field and its entity, on both sides and once", () => {
  const property = fc.property(conditions, fc.integer({ min: 1, max: 60 }), (conditions, tick) => {
    const optionsOf = (me, { advance, simulation, Body }) => ({
      advance(inputs, dropped) {
        advance(inputs, dropped);
        if (simulation.tick === tick) Body.heat[2] = me === 1 ? 0.5 : 0.25;
      },
    });
    const table = createTable({ players: [0, 1, 2], conditions, optionsOf, lastTick: 80 });
    const fan = table.addSpectator("fan", [1]);
    const [a, b] = table.peers.values();
    const isReported = () => ofType(a, "desync").length + ofType(b, "desync").length === 3;
    table.run(20, () => isReported() && hasEnded([b, fan], 80)() && fan.session.status === "watching");
    table.run(0.5);
    const found = { type: "desync", tick, component: "Body", field: "heat", entity: 2 };
    expect(ofType(a, "desync")).toEqual([{ ...found, peer: 1, ours: 0.25, theirs: 0.5 }]);
    expect(ofType(b, "desync")).toMatchObject([found, found]);
    expect(outcomeOf(fan).hash).toBe(outcomeOf(b).hash);
  });
  fc.assert(property, { seed: 3, numRuns: 5 });
});

test("worlds that differ from the start are a desync on tick 0", () => {
  const optionsOf = (me, { Body }) => void Body.x.fill(me, 3, 4);
  const table = createTable({ players: [0, 1], conditions: BAD, optionsOf });
  table.run(2);
  expect(ofType(table.peers.get(0), "desync")).toMatchObject([{ tick: 0, field: "x", entity: 3 }]);
});
