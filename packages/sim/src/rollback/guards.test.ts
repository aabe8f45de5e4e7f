import fc from "fast-check";
import { expect, test } from "vitest";
import {
  createNetwork,
  createRandom,
  createSession,
  hashText,
  nextRandom,
  step,
  writeInputs,
} from "../index.ts";
import { BAD, createTable, createTally, NEUTRAL, ofType, outcomeOf, playAlone } from "./match.test-helper.ts";
import { openPacket, sealPacket } from "./packet.ts";

const KEY = Number.parseInt(hashText('"m"').slice(0, 8), 16);

function numbersIn(bytes, key = KEY) {
  const numbers = [];
  openPacket(key, bytes, (packet) => {
    while (packet.hasMore()) numbers.push(packet.number());
  });
  return numbers;
}

test("a packet holds any numbers exactly", () => {
  const number = fc.oneof(
    fc.double(),
    fc.float(),
    fc.maxSafeInteger(),
    fc.integer().map((n) => n / 16),
  );
  const property = fc.property(fc.array(number), (numbers) => {
    expect(numbersIn(sealPacket(KEY, numbers))).toEqual(numbers);
  });
  fc.assert(property, { seed: 1 });
});

test("damaged, stale, misdirected and foreign packets change nothing", () => {
  const setup = { players: [0, 1, 2], lastTick: 60 };
  const table = createTable({ ...setup, conditions: BAD });
  const random = createRandom(1);
  const below = (count) => Math.floor(count * nextRandom(random));
  const past = [];
  table.onPacket = ({ from, to, bytes }) => {
    const { session } = table.peers.get(to);
    const third = 3 - from - to;
    const flipped = bytes.with(below(bytes.length), 255 - below(128));
    const used = [
      flipped.some((byte, i) => byte !== bytes[i]) && session.receive(from, flipped),
      session.receive(from, bytes.subarray(0, below(bytes.length))),
      session.receive(from, sealPacket(KEY + 1, numbersIn(bytes))),
      session.receive(third, bytes),
      session.receive("stranger", bytes),
      table.peers.get(third).session.receive(from, bytes),
    ];
    expect(used).not.toContain(true);
    const old = past[below(past.push({ from, to, bytes }))];
    table.peers.get(old.to).session.receive(old.from, old.bytes.slice().buffer);
  };
  table.run(2);
  const alone = playAlone({ ...setup, delayOf: () => 2 });
  for (const peer of table.peers.values()) expect(outcomeOf(peer)).toEqual(alone);
});

test.each([1, 2, 3, 4, 5, 6])(
  "a faulty peer's nonsense never throws, or alters another's inputs: %d",
  (seed) => {
    const table = createTable({ players: [0, 1], conditions: { ...BAD, seed } });
    const fan = table.addSpectator("fan", [0]);
    const random = createRandom(seed);
    const pick = (list) => list[Math.floor(list.length * nextRandom(random))];
    table.onPacket = ({ from, to, bytes }) => {
      const numbers = numbersIn(bytes);
      const at = pick([...numbers.keys()].slice(1));
      const odd = pick([-1, 0.5, 1e6, 4e9, 1e300, Number.NaN, numbers[at] + 1]);
      if (from !== 0 || to === "fan")
        table.peers.get(to).session.receive(from, sealPacket(KEY, numbers.with(at, odd)));
    };
    table.run(2);
    const { inputs } = table.peers.get(0);
    const alone = playAlone({ players: [0], lastTick: inputs.length, delayOf: () => 2 });
    expect(inputs.map(([tick, row]) => [tick, [row[0]]])).toEqual(alone.inputs);
    expect(fan.session.blend).toBeLessThanOrEqual(1);
  },
);

test("a peer that sends inputs and checks nothing is waited for, and states do not pile up", () => {
  const table = createTable({ players: [0, 1], dt: 1 / 240, gameOf: createTally });
  const { session, game } = table.peers.get(0);
  const { send } = table.network;
  const CHECKED = 13;
  table.network.send = (from, to, bytes) =>
    send(from, to, from === 1 ? sealPacket(KEY, numbersIn(bytes).with(CHECKED, -1)) : bytes);
  table.run(4);
  expect([game.simulation.tick, session.waitingFor]).toEqual([511, [1]]);
});

test("a match goes on unharmed after exceptions in advance", () => {
  const setup = { players: [0, 1], lastTick: 90 };
  let calls = 0;
  const optionsOf = (_, game) => ({
    advance(...given) {
      game.advance(...given);
      if (++calls % 37 === 0) throw new Error("The game's own fault.");
    },
  });
  const table = createTable({ ...setup, conditions: BAD, optionsOf });
  const errors = new Set();
  for (let frame = 0; frame < 400; frame++) {
    try {
      table.run(0.01);
    } catch ({ message }) {
      errors.add(message);
    }
  }
  expect([...errors]).toEqual(["The game's own fault."]);
  const alone = playAlone({ ...setup, delayOf: () => 2 });
  for (const peer of table.peers.values()) expect(outcomeOf(peer)).toEqual(alone);
});

test("a peer that is set up otherwise is refused, once", () => {
  const optionsOf = (me) => (me === 1 ? { neutral: { push: 1, jump: false } } : {});
  const table = createTable({ players: [0, 1], optionsOf });
  table.run(1);
  expect(ofType(table.peers.get(0), "refused")).toEqual([
    { type: "refused", peer: 1, reason: expect.stringContaining("neutral") },
  ]);
});

test("a peer of another match is refused, once, but not one that has been heard", () => {
  const table = createTable({ players: [0, 1, 2], optionsOf: (me) => (me === 2 ? { match: "n" } : {}) });
  table.run(4);
  for (let i = 0; i < 200; i++) table.peers.get(0).session.receive(1, sealPacket(KEY + 1, [0]));
  table.run(0.1);
  expect(ofType(table.peers.get(0), "refused")).toEqual([
    { type: "refused", peer: 2, reason: expect.stringContaining("Its match") },
  ]);
});

test.each([0, "fan"])("peer %s refuses swapped arguments, and frames in milliseconds", (name) => {
  const table = createTable({ players: [0, 1] });
  table.addSpectator("fan", [0]);
  const { session } = table.peers.get(name);
  expect(() => session.receive(new Uint8Array(9), 1)).toThrow("receive(from, bytes)");
  expect(() => Array.from({ length: 100 }, () => session.update(16.7))).toThrow("/ 1000");
});

test.each([
  [{ inputDealy: 2 }, '"inputDealy" is not an option'],
  [{ me: "0" }, "not among [0]"],
  [{ match: undefined }, "new for every match"],
  [{ players: Array(9).fill(0) }, "from 1 to 8"],
  [{ inputDelay: 0.05 }, "whole number"],
  [{ neutral: { aim: [0, 0] } }, "aim is 0,0"],
  [{ readInput: () => ({ psuh: 1 }) }, '"psuh" is not a field'],
  [{ readInput: () => ({ push: Number.NaN }) }, "push is NaN"],
  [{ readInput: () => 1 }, "same kind as neutral"],
  [{ advance() {} }, "Step exactly once"],
])("the mistake %o is loud", (mistake, message) => {
  const options = { ...createTally(), match: 1, players: [0], me: 0, neutral: NEUTRAL, send() {} };
  expect(() => createSession({ ...options, readInput: () => ({}), ...mistake }).update(0.1)).toThrow(message);
});

test("other mistakes are loud", () => {
  const { session, game } = createTable({ players: [0] }).peers.get(0);
  step(game.simulation);
  expect(() => session.update(0.1)).toThrow("nowhere else");
  expect(() => createNetwork({ delay: 75 })).toThrow("seconds");
  expect(() => writeInputs({ x: [] }, [1], [{ y: 1 }])).toThrow('no field "y"');
  expect(() => writeInputs({ x: new Float32Array(1) }, [1], [{ x: 1 }])).toThrow("no room");
});
