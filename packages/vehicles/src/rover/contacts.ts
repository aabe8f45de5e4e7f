// Rovers among obstacles that may move, and among each other.
import { larger } from "../maths.ts";
import { markStarts, takeBody } from "../obstacles/body.ts";
import { aimLeg } from "../obstacles/leg.ts";
import { findNear } from "../obstacles/near.ts";
import { type Bumper, bumpVehicles } from "../obstacles/pairs.ts";
import { collect } from "../obstacles/pickups.ts";
import { FREE } from "../obstacles/settle.ts";
import { slideBody } from "../obstacles/slide.ts";
import { NONE } from "../obstacles/tree.ts";
import { isDriving } from "./drive.ts";
import { kickRover } from "./kick.ts";
import { startsIn } from "./meet.ts";
import { moveRover, riseIn } from "./move.ts";
import { backClear, findRoom } from "./room.ts";
import type { RoverSite } from "./site.ts";
import { endLeg, stopAtGround, travel } from "./travel.ts";
import { addVelocity, speedAlong } from "./velocity.ts";

export function moveRovers(site: RoverSite, rovers: readonly number[], dt: number): void {
  if (site.around.obstacles || (rovers.length > 1 && mayBump(site, rovers))) moveInCompany(site, rovers, dt);
  else moveAlone(site, rovers, dt);
}

function moveAlone(site: RoverSite, rovers: readonly number[], dt: number): void {
  for (let i = 0; i < rovers.length; i++) moveRover(site, rovers[i], dt);
}

function mayBump({ components: { RoverStats } }: RoverSite, rovers: readonly number[]): boolean {
  for (let i = 0; i < rovers.length; i++) if (RoverStats.bumps[rovers[i]] !== 0) return true;
  return false;
}

/** The obstacles move first, and then the rovers. Both moves are swept, so neither passes through the other. */
function moveInCompany(site: RoverSite, rovers: readonly number[], dt: number): void {
  const { obstacles } = site.around;
  obstacles?.follow(site.around, dt);
  markStarts(site, rovers);
  for (let i = 0; i < rovers.length; i++) {
    if (obstacles) giveWay(site, rovers[i], dt);
    moveRover(site, rovers[i], dt);
  }
  bumpVehicles(site, rovers, dt, BUMPER);
  if (obstacles) for (let i = 0; i < rovers.length; i++) pickUp(site, rovers[i], dt);
}

const BUMPER: Bumper<RoverSite> = {
  stats: ({ components }) => components.RoverStats,
  touch: ({ components }) => components.Rover,
  now: ({ components }, rover, dt) => components.Rover.ticks[rover] * dt,
  takesPart: () => true,
  isHeld: ({ components }, rover) => components.Rover.stalledFor[rover] > 0,
  speedAlong,
  push(site, rover, { normalX, normalZ }, distance, speed) {
    const { leg } = site;
    leg.dirX = normalX;
    leg.dirZ = normalZ;
    leg.length = distance;
    leg.y = site.components.Transform.y[rover];
    leg.rise = 0;
    travel(site, rover);
    addVelocity(site, rover, speed * normalX, speed * normalZ);
  },
};

/** Lets the solids that have come to a rover push it, though not past the rim or a cliff. */
function giveWay(site: RoverSite, rover: number, dt: number): void {
  const { Transform, Airborne, Rover, RoverStats } = site.components;
  const { leg } = site;
  if (Rover.inCrater[rover] === 1 && !isInCrater(site, rover)) Rover.inCrater[rover] = 0;
  const body = takeBody(site, rover);
  const vx = speedAlong(site, rover, 1, 0);
  const vz = speedAlong(site, rover, 0, 1);
  body.radius = RoverStats.bodyRadius[rover];
  body.below = Airborne.on[rover] === 1 ? 0 : Infinity;
  body.now = Rover.ticks[rover] * dt;
  body.vx = vx;
  body.vy = Rover.vy[rover];
  body.vz = vz;
  if (slideBody(site, Rover, dt) === FREE) return;
  addVelocity(site, rover, body.vx - vx, body.vz - vz);
  leg.x = Transform.x[rover];
  leg.z = Transform.z[rover];
  aimLeg(leg, body.x, body.y, body.z);
  stopAtGround(site, rover);
  endLeg(site, rover);
  if (leg.length < leg.span && !findRoom(site, rover)) backClear(site, rover);
}

function isInCrater(site: RoverSite, rover: number): boolean {
  const { components, around, leg } = site;
  if (components.Airborne.on[rover] === 1) return false;
  leg.x = components.Transform.x[rover];
  leg.z = components.Transform.z[rover];
  leg.length = leg.reach = 0;
  findNear(around);
  for (let i = 0; i < around.count; i++) {
    const thing = around.near[i];
    if (thing.kind === "crater" && thing.id === NONE && startsIn(site, thing)) return true;
  }
  return false;
}

function pickUp(site: RoverSite, rover: number, dt: number): void {
  const { components, terrain } = site;
  const { Airborne, Rover, RoverStats } = components;
  const body = takeBody(site, rover);
  body.y = Airborne.on[rover] === 1 ? body.y + riseIn(site, rover, dt) : terrain.heightAt(body.x, body.z);
  body.now = Rover.ticks[rover] * dt;
  collect(site, Rover, RoverStats.pickupRadius[rover], isDriving(components, rover) ? boost : undefined);
}

function boost(site: RoverSite, rover: number, speed: number, lift: number): void {
  const { Transform, Airborne, Rover } = site.components;
  if (speed > 0) Rover.speed[rover] = larger(Rover.speed[rover], speed);
  if (lift === 0 || Airborne.on[rover] === 1) return;
  // It has moved, and not yet been stood on the ground there.
  Transform.y[rover] = site.around.body.y;
  kickRover(site, rover, 0, lift, 0, 0);
}
