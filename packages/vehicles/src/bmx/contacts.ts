// Bikes among obstacles, and among each other. Only `createObstacles` leads here, so other games do not bundle it.

import { atan, cos, larger } from "../maths.ts";
import { markStarts, takeBody } from "../obstacles/body.ts";
import { type Crowd, createCrowd } from "../obstacles/crowd.ts";
import { createSurroundings, type Surroundings } from "../obstacles/near.ts";
import type { Obstacles } from "../obstacles/obstacles.ts";
import { type Bumper, bumpVehicles } from "../obstacles/pairs.ts";
import { collect } from "../obstacles/pickups.ts";
import { FREE, ON_TOP } from "../obstacles/settle.ts";
import { slideBody } from "../obstacles/slide.ts";
import type { BmxComponents } from "./components.ts";
import { crash } from "./crash.ts";
import { type Ground, heightOn, pieceNear, slopeOn } from "./ground.ts";
import { kickBmx, leaveGround, vxOf, vyOf } from "./kick.ts";
import { lineUnder } from "./line.ts";
import type { BmxSite } from "./site.ts";

/** What the systems call before bikes move, and after. */
export interface BmxContacts {
  beginStep(site: BmxSite, bikes: readonly number[]): void;
  endStep(site: BmxSite, bikes: readonly number[], dt: number): void;
  readonly around: Surroundings;
  readonly crowd: Crowd;
}

type Among = BmxSite & BmxContacts;

export function createBmxContacts(
  components: BmxComponents,
  ground: Ground,
  obstacles: Obstacles,
): BmxContacts {
  const around = createSurroundings(components, (x) => ground.heightAt(x), undefined, obstacles);
  around.body.isOnRails = true;
  return { around, crowd: createCrowd(components.Transform), beginStep: markStarts, endStep } as BmxContacts;
}

function endStep(site: Among, bikes: readonly number[], dt: number): void {
  const { Bmx } = site.components;
  site.around.obstacles?.follow(site.around, dt);
  for (let i = 0; i < bikes.length; i++) Bmx.clock[bikes[i]] += dt;
  if (bikes.length > 1) bumpVehicles(site, bikes, dt, BUMPER);
  for (let i = 0; i < bikes.length; i++) if (Bmx.stranded[bikes[i]] === 0) meetObstacles(site, bikes[i], dt);
}

const BUMPER: Bumper<Among> = {
  stats: ({ components }) => components.BmxStats,
  touch: ({ components }) => components.Bmx,
  now: ({ components }, bike) => components.Bmx.clock[bike],
  takesPart: ({ components: { Bmx } }, bike) =>
    Bmx.stranded[bike] + Bmx.loopRadius[bike] + Bmx.downFor[bike] === 0,
  isHeld: () => false,
  speedAlong: ({ components }, bike, x) => vxOf(components, bike) * x,
  push(site, bike, { normalX }, distance, speed) {
    moveTo(site, bike, site.components.Transform.x[bike] + distance * normalX);
    setVx(site, bike, vxOf(site.components, bike) + speed * normalX);
  },
};

function meetObstacles(site: Among, bike: number, dt: number): void {
  const { components } = site;
  const { Airborne, Bmx, BmxStats } = components;
  const body = takeBody(site, bike);
  body.radius = BmxStats.bodyRadius[bike];
  body.now = Bmx.clock[bike];
  body.vx = vxOf(components, bike);
  body.vy = vyOf(components, bike);
  // A loop crosses itself, so a bike in one has no place to be moved to.
  const isInLoop = Bmx.loopRadius[bike] > 0;
  const outcome = isInLoop ? FREE : slideBody(site, Bmx, dt);
  if (outcome === ON_TOP) skidOnTop(site, bike);
  else if (outcome !== FREE) meetSide(site, bike);
  const isRiding = Airborne.on[bike] === 0 && Bmx.downFor[bike] === 0 && !isInLoop;
  collect(site, Bmx, BmxStats.pickupRadius[bike], isRiding ? boost : undefined);
}

/** A top is no ground, so the bike is still in flight. It keeps moving, so that it always comes off. */
function skidOnTop(site: Among, bike: number): void {
  const { Transform, Airborne, Bmx, BmxStats } = site.components;
  const { body } = site.around;
  if (Airborne.on[bike] === 0) leaveGround(site, bike);
  Transform.x[bike] = body.x;
  Transform.y[bike] = body.y;
  Bmx.vx[bike] =
    (body.vx < 0 ? -1 : 1) * larger(Math.abs(body.vx), larger(BmxStats.minSpeed[bike], body.radius));
  Bmx.vy[bike] = body.vy;
}

/** Riding hard into a side is a crash. A flight into one drops down its face, and being pushed is neither. */
function meetSide(site: Among, bike: number): void {
  const { components } = site;
  const { Airborne, Bmx, BmxStats } = components;
  const { body } = site.around;
  const [speed, vx] = [Bmx.speed[bike], vxOf(components, bike)];
  const lost = Math.min(Math.abs(vx), (vx - body.vx) * Math.sign(vx));
  moveTo(site, bike, body.x);
  setVx(site, bike, body.vx);
  if (Airborne.on[bike] === 1 || lost <= BmxStats.bumpTolerance[bike] || Bmx.downFor[bike] > 0) return;
  const event = crash(components, bike, speed, 0, "wall");
  site.emit?.(event);
}

function moveTo({ components, ground }: Among, bike: number, x: number): void {
  const { Transform, Airborne, Bmx } = components;
  const line = lineUnder(components, bike, ground);
  Transform.x[bike] = x;
  if (Airborne.on[bike] === 1) return;
  const piece = pieceNear(line, x, Bmx.piece[bike] | 0);
  Transform.y[bike] = heightOn(line, piece, x);
  Transform.pitch[bike] = atan(slopeOn(line, piece, x));
  Bmx.piece[bike] = piece;
}

function setVx({ components: { Transform, Airborne, Bmx } }: Among, bike: number, vx: number): void {
  if (Airborne.on[bike] === 1) Bmx.vx[bike] = vx;
  else Bmx.speed[bike] = vx / cos(Transform.pitch[bike]);
}

function boost(site: Among, bike: number, speed: number, lift: number): void {
  const { components } = site;
  if (speed > 0) components.Bmx.speed[bike] = larger(components.Bmx.speed[bike], speed);
  if (lift > 0) kickBmx(site, bike, 0, larger(lift - vyOf(components, bike), 0), 0);
}
