// What a forecast writes down as its rider goes.
import type { BmxCourse, BmxRun } from "hangtime/modes";
import { forecastFlight, lineUnder, pieceAt, WALL_WIDTH } from "hangtime/vehicles";
import type { Point } from "../../render/shapes.ts";
import { KINDS, type PieceKind } from "../course/kinds.ts";
import { pointsBefore } from "../course/lines.ts";
import { extentOf } from "../course/parts.ts";

/** A rider on the ground itself, from which a test ride can start. */
export interface GroundSample {
  x: number;
  speed: number;
}

interface Entry {
  /** The x at which it began, and the furthest that the rider had been by its end. */
  from: number;
  furthest: number;
}

export interface Flight extends Entry {
  launch: Point & { speed: number; onDeck: boolean };
  /** Where the bike is at even steps of time. */
  trail: Point[];
  landing: Point & { onDeck: boolean };
  seconds: number;
  crashed: boolean;
}

/** The rider has met a piece, or ground that cannot be climbed, which has no `kind`. */
export interface Note extends Entry, Point {
  kind?: PieceKind;
  /** It ended the ride. */
  failed: boolean;
  onDeck: boolean;
  /** Going into a surface or a loop, and coming out. */
  speeds: [before: number, after: number];
}

/** What is under way. */
export interface Watch {
  furthest: number;
  /** The tick at which it last got further. */
  gainedAt: number;
  /** The furthest x that can have had a say in what the rider did. */
  seen: number;
  flying?: Pick<Flight, "launch" | "trail">;
  loop?: GroundSample;
  surface?: GroundSample & { kind: PieceKind; onDeck: boolean };
}

export interface Log {
  readonly run: BmxRun;
  watch: Watch;
  readonly samples: GroundSample[];
  readonly flights: Flight[];
  readonly notes: Note[];
}

const TICKS_A_DOT = 5;
/** The least distance between two samples (units). */
const SAMPLE_GAP = 40;
/** A rider who gets no further for this long is stuck (s). */
const PATIENCE = 6;
/** More than an autopilot looks ahead on the ground (s), or misjudges a flight by (units). */
const LOOKOUT = 0.8;
const MISJUDGEMENT = 200;
const GENTLE_GRADE = 0.3;
const HAZARD_KINDS = { gap: "gaps", wall: "walls", loop: "loops", grab: undefined } as const;

/** Call it after each tick. If the rider cannot go on, returns an x past the trouble to start again from. */
export function observe(log: Log, course: BmxCourse): number | undefined {
  const { run, watch } = log;
  const { Transform, Bmx } = run.stores;
  const { player } = run;
  const x = Transform.x[player];
  if (x > watch.furthest) [watch.furthest, watch.gainedAt] = [x, run.tick];
  watch.seen = Math.max(watch.seen, x + LOOKOUT * Math.abs(Bmx.speed[player]) + MISJUDGEMENT);
  if (Bmx.loopRadius[player] > 0) watch.loop ??= { x: Bmx.loopAt[player], speed: Bmx.speed[player] };
  for (const event of run.events) record(log, event);
  followSurface(log);
  if (Bmx.stranded[player] === 1) return pastHazard(log);
  if (watch.flying || watch.loop) return void followFlight(log);
  if ((run.tick - watch.gainedAt) * run.dt > PATIENCE) {
    note(log, { failed: true });
    return topOfClimb(course, watch.furthest) + WALL_WIDTH;
  }
  const isRolling = Bmx.downFor[player] + Bmx.onDeck[player] === 0;
  if (isRolling && x >= (log.samples.at(-1)?.x ?? -Infinity) + SAMPLE_GAP)
    log.samples.push({ x, speed: Bmx.speed[player] });
  return undefined;
}

function placeOfRider({ stores: { Transform, Bmx }, player }: BmxRun): Point & { onDeck: boolean } {
  return { x: Transform.x[player], y: Transform.y[player], onDeck: Bmx.onDeck[player] === 1 };
}

function note({ run, watch, notes }: Log, what: Partial<Note>): void {
  const place = placeOfRider(run);
  notes.push({ ...place, from: place.x, furthest: watch.furthest, failed: false, speeds: [0, 0], ...what });
}

function record(log: Log, event: BmxRun["events"][number]): void {
  const { run, watch } = log;
  const { Airborne, Bmx } = run.stores;
  const { flying, loop } = watch;
  if (event.type === "launch") {
    watch.flying = { launch: { ...placeOfRider(run), x: event.x, speed: event.speed }, trail: [] };
    watch.seen = Math.max(watch.seen, reachOfLaunch(run) + MISJUDGEMENT);
  }
  if (event.type === "ring") note(log, { kind: "rings", x: event.x, y: event.y, from: event.x });
  if (event.type === "loop") {
    note(log, { kind: "loops", from: event.x, speeds: [loop?.speed ?? 0, Bmx.speed[run.player]] });
    watch.loop = undefined;
  }
  if (event.type !== "land" && event.type !== "crash") return;
  if (flying)
    log.flights.push({
      ...flying,
      from: flying.launch.x,
      furthest: watch.furthest,
      landing: { ...placeOfRider(run), x: event.x },
      seconds: Airborne.seconds[run.player],
      crashed: event.type === "crash",
    });
  watch.flying = undefined;
  if (event.type === "crash" && event.hazard && Bmx.stranded[run.player] === 1)
    note(log, {
      kind: HAZARD_KINDS[event.hazard],
      failed: true,
      from: loop?.x ?? event.x,
      speeds: [loop?.speed ?? 0, 0],
    });
}

/** A rider who can pop has weighed both flights from this lip, and so has seen where each would end. */
function reachOfLaunch({ stores, ground, player, dt }: BmxRun): number {
  const { Transform, Bmx, BmxStats } = stores;
  const lip = { x: Transform.x[player], y: Transform.y[player], vx: Bmx.vx[player] };
  if (BmxStats.pop[player] === 0 || Bmx.loopRadius[player] > 0) return lip.x;
  const endOf = (vy: number): number => forecastFlight(stores, player, ground, { ...lip, vy }, 8 * dt).x;
  return Math.max(endOf(Bmx.vy[player]), endOf(Bmx.vy[player] + BmxStats.pop[player]));
}

function followFlight({ run, watch: { flying } }: Log): void {
  const { Transform, Airborne } = run.stores;
  if (flying && Airborne.seconds[run.player] >= (flying.trail.length + 0.5) * TICKS_A_DOT * run.dt)
    flying.trail.push({ x: Transform.x[run.player], y: Transform.y[run.player] });
}

function followSurface(log: Log): void {
  const { run, watch } = log;
  const { stores, player } = run;
  const { Transform, Bmx } = stores;
  const [x, speed] = [Transform.x[player], Bmx.speed[player]];
  const line = lineUnder(stores, player, run.ground);
  const isRolling = !watch.flying && !watch.loop && Bmx.stranded[player] === 0;
  const under = isRolling ? line.sections?.kind[pieceAt(line, x)] : undefined;
  const kind = under && KINDS[under].isSurface ? under : undefined;
  const { surface } = watch;
  if (kind === surface?.kind) return;
  if (surface)
    note(log, {
      kind: surface.kind,
      onDeck: surface.onDeck,
      from: surface.x,
      speeds: [surface.speed, speed],
    });
  watch.surface = kind && { kind, x, speed, onDeck: Bmx.onDeck[player] === 1 };
}

/** The first point past x from which the ground rises gently, or not at all. */
function topOfClimb(course: BmxCourse, x: number): number {
  const { ground } = course;
  for (let i = pointsBefore(ground, x); i < ground.length - 1; i++)
    if (ground[i + 1][1] - ground[i][1] < GENTLE_GRADE * (ground[i + 1][0] - ground[i][0]))
      return ground[i][0];
  return Math.max(x, extentOf(course)[1]);
}

/** Never behind where it has been, so that a forecast always gets to the end. */
function pastHazard({ watch }: Log): number {
  const x = watch.loop ? watch.loop.x + 1 : watch.furthest + WALL_WIDTH;
  watch.loop = undefined;
  return x;
}
