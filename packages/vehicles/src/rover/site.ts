import { checkNames } from "../checks.ts";
import type { Column } from "../columns.ts";
import { larger } from "../maths.ts";
import { type Crowd, createCrowd } from "../obstacles/crowd.ts";
import type { Leg } from "../obstacles/leg.ts";
import { createSurroundings, type Surroundings } from "../obstacles/near.ts";
import type { Obstacles } from "../obstacles/obstacles.ts";
import { checkSiteOptions, openSite, type Site, type SiteOptions } from "../site.ts";
import type { TerrainSource } from "../terrain/terrain.ts";
import type { RoverComponents, RoverEvent } from "./components.ts";
import { createRoute, type Route, type RouteLayout } from "./route.ts";
import { type RoverTerrain, toRoverTerrain } from "./terrain.ts";

/** The host's side of a hop. The physics spends nothing itself. */
export interface RoverRules {
  /** Asked once for each press that could be a hop. Take the charge and say yes, or say no. */
  spendHop(rover: number): boolean;
  /** Asked in each step in which the thruster would burn. If it is left out, thrust is free. */
  spendThrust?(rover: number, seconds: number): boolean;
}

/** The columns that drive a rover. */
export type RoverControls = Record<"throttle" | "steer" | "hop" | "drift", Column>;

export interface RoverSiteOptions extends SiteOptions {
  components: RoverComponents;
  /** Any terrain or height function. Flat at `groundY` if left out. */
  terrain?: TerrainSource | RoverTerrain;
  groundY?: number;
  /** What there is to meet that never changes. With no route, terrain or obstacles, there is a line of test cans. */
  route?: RouteLayout;
  /** What there is to meet that may change. */
  obstacles?: Obstacles;
  /** Hops are free if left out. */
  rules?: RoverRules;
  /** The control scheme: any column in place of the one of the same name in `Controls`. */
  controls?: Partial<RoverControls>;
  emit?(event: RoverEvent): void;
  /** A line for each event: `true` prints it on the console, and a function is handed it. */
  debugLog?: boolean | ((line: string) => void);
}

/** Rovers, and all that they drive on. */
export interface RoverSite extends Site<RoverComponents> {
  readonly terrain: RoverTerrain;
  readonly route: Route;
  readonly rules: RoverRules;
  readonly controls: RoverControls;
  emit(event: RoverEvent): void;
  /**
   * For each rover, a bit for each can that it has taken and each crater that has held it.
   * Rovers share none of it, so none depends on which was driven first.
   */
  readonly met: Uint32Array;
  /** How many of `met`'s 32-bit words each rover has. */
  readonly wordsEach: number;
  /** Working space. */
  readonly around: Surroundings;
  readonly crowd: Crowd;
  readonly leg: Leg;
}

// Every JavaScript host has one, though the language's own types do not say so.
declare const console: { log(line: string): void };

const TEST_CANS = { count: 10, spacing: 20 };

export function createRoverSite(options: RoverSiteOptions): RoverSite {
  return openSite("Rover", options, buildSite);
}

function buildSite(options: RoverSiteOptions): RoverSite {
  checkSiteOptions(
    options,
    ["terrain", "groundY", "route", "obstacles", "rules", "controls", "debugLog"],
    "Rover",
  );
  const { components, terrain, obstacles, groundY = 0, rules = { spendHop: () => true } } = options;
  if (!Number.isFinite(groundY)) throw new RangeError(`groundY is ${groundY}. Give a finite height.`);
  if (typeof rules.spendHop !== "function")
    throw new TypeError("Give rules a spendHop(rover) that returns whether the rover may hop.");
  checkNames(options.controls ?? {}, ["throttle", "steer", "hop", "drift"], "one of a rover's controls");
  const route = createRoute(options.route ?? { cans: terrain || obstacles ? [] : testCans() });
  const { throttle, steer, hop, drift } = { ...components.Controls, ...options.controls };
  const wordsEach = Math.ceil(route.kind.filter((kind) => kind !== "boulder").length / 32);
  // Entities count from 1, but a host with no ECS may use 0.
  const met = new Uint32Array(wordsEach * components.Rover.speed.length);
  const ground: RoverTerrain = terrain
    ? toRoverTerrain(terrain)
    : { finite: true, steepest: 0, heightAt: () => groundY };
  const around = createSurroundings(components, (x, z) => ground.heightAt(x, z), route, obstacles);
  return {
    components,
    terrain: ground,
    route,
    rules,
    controls: { throttle, steer, hop, drift },
    emit: emitterFor(options),
    met,
    blocks: [met, ...(ground.source?.blocks ?? [])],
    wordsEach,
    around,
    crowd: createCrowd(components.Transform),
    leg: around.leg,
  };
}

/** Whether a rover has taken this can, or been held by this crater. `object` is its number in the route. */
export function roverHasMet({ met, wordsEach }: RoverSite, rover: number, object: number): boolean {
  return (met[rover * wordsEach + (object >> 5)] & (1 << object)) !== 0;
}

/** How far from x = 0 the rim lets a rover's centre go (m). */
export function sideOf({ components, route }: RoverSite, rover: number): number {
  return larger(route.halfWidth - components.RoverStats.bodyRadius[rover], 0);
}

export function markMet({ met, wordsEach }: RoverSite, rover: number, object: number): void {
  met[rover * wordsEach + (object >> 5)] |= 1 << object;
}

function testCans(): number[][] {
  return Array.from({ length: TEST_CANS.count }, (_, i) => [0, TEST_CANS.spacing * (i + 1)]);
}

function emitterFor({ components, emit, debugLog }: RoverSiteOptions): RoverSite["emit"] {
  const log = debugLog === true ? (line: string): void => console.log(line) : debugLog;
  return (event: RoverEvent): void => {
    if (log) {
      const { type, entity, ...details } = event;
      log(`rover ${entity}, tick ${components.Rover.ticks[entity]}: ${type} ${JSON.stringify(details)}`);
    }
    emit?.(event);
  };
}
