import { checkFrame } from "../clock.ts";
import { checkNames } from "../options.ts";
import { createRandom, nextRandom } from "../random.ts";
import type { Peer } from "./notices.ts";

export interface NetworkOptions {
  seed?: number;
  /** The least time that a packet takes, one way (s). */
  delay?: number;
  /** The most that it may take beyond that (s), which reorders packets. */
  jitter?: number;
  /** The share of packets that never arrive. */
  loss?: number;
  /** The share that arrive twice. */
  duplication?: number;
}

export interface Delivery<Name> {
  from: Name;
  to: Name;
  bytes: Uint8Array;
}

export interface Network<Name> {
  send(from: Name, to: Name, bytes: Uint8Array): void;
  /** Lets time pass, and returns the packets that arrive in it. */
  deliver(seconds: number): Delivery<Name>[];
}

/** A bad network for tests. The same seed gives the same faults. */
export function createNetwork<Name extends Peer = number>(options: NetworkOptions = {}): Network<Name> {
  checkNames(options, ["seed", "delay", "jitter", "loss", "duplication"], "an option of createNetwork");
  const { seed = 1, delay = 0, jitter = 0, loss = 0, duplication = 0 } = options;
  for (const [name, value] of Object.entries({ delay, jitter })) {
    if (!(value >= 0 && value <= 10)) throw new RangeError(`${name} is ${value}. Give 0 to 10 seconds.`);
  }
  for (const [name, value] of Object.entries({ loss, duplication })) {
    if (!(value >= 0 && value <= 1)) throw new RangeError(`${name} is ${value}. Give a share from 0 to 1.`);
  }
  const random = createRandom(seed);
  let flying: { due: number; delivery: Delivery<Name> }[] = [];
  let now = 0;
  return {
    send(from, to, bytes) {
      if (nextRandom(random) < loss) return;
      for (let copies = nextRandom(random) < duplication ? 2 : 1; copies > 0; copies--)
        flying.push({
          due: now + delay + jitter * nextRandom(random),
          delivery: { from, to, bytes: bytes.slice() },
        });
    },
    deliver(seconds) {
      checkFrame(seconds);
      now += seconds;
      const arrived = flying.filter(({ due }) => due <= now).sort((a, b) => a.due - b.due);
      flying = flying.filter(({ due }) => due > now);
      return arrived.map(({ delivery }) => delivery);
    },
  };
}
