import type { MatchOptions } from "./match.ts";
import type { Notice, Peer } from "./notices.ts";
import type { PredictionOptions } from "./prediction.ts";

export interface SessionOptions<Input, Event, Name extends Peer = Peer>
  extends MatchOptions<Input, Event, Name>,
    Pick<PredictionOptions<Input, Event>, "predict" | "identify"> {
  /** Which of `players` this machine is. */
  me: Name;
  /** Called once for each tick of each of our seats. `tick` is the one on which the input will take effect. */
  readInput(seat: number, tick: number): Partial<NoInfer<Input>>;
  /** Ticks by which our inputs are put off, so that fewer are mispredicted. */
  inputDelay?: number;
  /** The most ticks to run past a seat's latest input. With 0, the match is in lockstep. */
  maxPrediction?: number;
  /** The match stops after this tick. */
  lastTick?: number;
}

/** What players and spectators can both do. */
export interface Follower<Event> {
  /** Call it every frame, with the frame's length. It runs the ticks that are due, sends, and says what happened. */
  update(seconds: number): Notice<Event>[];
  /** Takes a packet, and says whether it was of use. `from` must be what the transport knows, never a claim. */
  receive(from: Peer, bytes: Uint8Array | ArrayBuffer): boolean;
  /** How far to draw toward the latest tick, from 0 to 1. */
  readonly blend: number;
  /** The last tick that can no longer change. */
  readonly confirmedTick: number;
}

export interface Spectator<Event> extends Follower<Event> {
  readonly status: "joining" | "watching";
}

export interface Session<Event> extends Follower<Event> {
  /** It is waiting until it has heard every peer, and is out once it has left or been dropped. */
  readonly status: "waiting" | "playing" | "out";
  /** The peers for whom the match is standing still. */
  readonly waitingFor: readonly Peer[];
  readonly stats: {
    readonly rollbacks: number;
    /** Ticks that were simulated again. */
    readonly resimulated: number;
    /** Ticks that were due, and had to be let go. */
    readonly stalled: number;
  };
  /** The round trip to a player (s), once it is known. */
  ping(peer: Peer): number | undefined;
  /** Lets a peer watch. */
  admit(spectator: Peer): void;
  /** Gives up a player or a spectator without waiting for the timeout. */
  drop(peer: Peer): void;
  /** Tells the others that we are going. */
  leave(): void;
}
