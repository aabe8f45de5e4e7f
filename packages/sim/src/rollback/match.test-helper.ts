import {
  createNetwork,
  createRandom,
  createSession,
  createSimulation,
  createSpectator,
  hash,
  nextRandom,
  step,
} from "../index.ts";
import { createZoo } from "../state/zoo.test-helper.ts";

export const NEUTRAL = { push: 0, jump: false };

/** What a seat holds on a tick. It changes every few ticks, and some of its numbers are awkward. */
export function script(seat, tick) {
  const roll = nextRandom(createRandom(1000 * Math.floor(tick / (3 + seat)) + seat));
  return { push: roll < 0.5 ? Math.round(8 * roll) : 9 * roll, jump: roll > 0.7 };
}

export function createGame(dt = 1 / 60) {
  const zoo = createZoo(7, false, dt);
  const advance = (inputs, dropped) =>
    zoo.advance(inputs.map(({ push, jump }, seat) => 100 * push + (jump ? 5 : 0) + (dropped[seat] ? 3 : 0)));
  return { ...zoo, advance };
}

/** A world that is cheap to run for a long time. It only adds its inputs up. */
export function createTally(dt = 1 / 60, size = 1) {
  const total = new Float64Array(size).fill(Math.PI);
  const simulation = createSimulation({ blocks: [total], dt });
  function advance(inputs) {
    for (const { push } of inputs) total[simulation.tick % size] += push;
    step(simulation);
  }
  return { simulation, advance };
}

export const BAD = { delay: 0.06, jitter: 0.03, loss: 0.1, duplication: 0.1 };

/** Peers on one bad network. `optionsOf(peer, game)` changes a player's options. */
export function createTable(setup) {
  const { players, conditions = {}, dt, lastTick, optionsOf = () => ({}), gameOf = createGame } = setup;
  const network = createNetwork(conditions);
  const table = { network, peers: new Map(), seconds: 0, isCut: () => false, run, addSpectator };

  function add(name, create) {
    const game = gameOf(dt);
    const send = (to, bytes) => table.isCut(name, to) || network.send(name, to, bytes);
    const peer = { name, game, notices: [], inputs: [], speed: 1 };
    const record = (inputs, tick) => peer.inputs.push([tick, inputs]);
    const { simulation, advance } = game;
    peer.session = create({ simulation, match: "m", players, neutral: NEUTRAL, advance, send, record }, game);
    table.peers.set(name, peer);
    return peer;
  }
  for (const me of new Set(players))
    add(me, (shared, game) =>
      createSession({ ...shared, me, readInput: script, lastTick, ...optionsOf(me, game) }),
    );

  function addSpectator(name, hosts) {
    for (const host of hosts) table.peers.get(host).session.admit(name);
    return add(name, createSpectator);
  }

  /** Runs frames for some seconds, or until `isDone`. A peer whose speed is 0 is not running. */
  function run(seconds, isDone = () => false) {
    for (const end = table.seconds + seconds; table.seconds < end && !isDone(); table.seconds += 1 / 60) {
      for (const packet of network.deliver(1 / 60)) {
        table.peers.get(packet.to)?.session.receive(packet.from, packet.bytes);
        table.onPacket?.(packet);
      }
      for (const peer of table.peers.values())
        if (peer.speed > 0) peer.notices.push(...peer.session.update(peer.speed / 60));
    }
  }
  return table;
}

/** The same match with no network and no rollback. */
export function playAlone({ players, dt, lastTick, delayOf, lastOf = () => Infinity }) {
  const { simulation, advance } = createGame(dt);
  const [events, inputs] = [[], []];
  for (let tick = 1; tick <= lastTick; tick++) {
    const dropped = players.map((peer) => tick > lastOf(peer));
    const row = players.map((peer, seat) =>
      tick <= delayOf(peer) || dropped[seat] ? NEUTRAL : script(seat, tick),
    );
    advance(row, dropped);
    inputs.push([tick, row]);
    events.push(...simulation.events.map((event) => [tick, event]));
  }
  return { hash: hash(simulation), events, inputs };
}

export const ofType = (peer, wanted) => peer.notices.filter(({ type }) => type === wanted);

/** How a peer's match went, in the form that `playAlone` gives. It throws if an event was told of wrongly. */
export function outcomeOf(peer) {
  const stories = new Map();
  for (const { type, id } of peer.notices) if (id) stories.set(id, `${stories.get(id) ?? ""}${type} `);
  for (const story of stories.values())
    if (!/^predicted (confirmed|cancelled) $/.test(story)) throw new Error(`An event was ${story}`);
  const events = ofType(peer, "confirmed").map(({ tick, event }) => [tick, event]);
  return { hash: hash(peer.game.simulation), events, inputs: peer.inputs };
}
