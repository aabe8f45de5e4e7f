// The viewer's other ways to look at a 3D run. They know nothing of the mode but its floor.
import { TICK_SECONDS } from "hangtime/sim";
import { clamp, lerp } from "hangtime/vehicles";
import type { Frame, Placement } from "../../modes/view.ts";
import { type Camera, lookAt, type Point3 } from "../../render/perspective.ts";
import type { Director, Floor } from "../../session/display.ts";

/** Where the free camera stands, from a point that keeps up with the vehicle. */
export interface Orbit {
  /** From the vehicle's heading when the camera was taken up, and below the horizontal (rad). */
  turn: number;
  tilt: number;
  /** From the point to the camera, and from the vehicle to the point (m). */
  distance: number;
  offset: { x: number; z: number };
  heading?: number;
}

/** What a player may do to the free camera. Each is a share of the screen's shorter side, but for the factor of `zoom`. */
export interface Handling {
  turn(right: number, down: number): void;
  move(right: number, down: number): void;
  zoom(factor: number): void;
}

/** A camera looks at a point this far above the vehicle's placement, and stays this far above the floor (m). */
const AIM_HEIGHT = 0.6;
const HEADROOM = 0.8;
const TILT = { least: -0.2, most: 1.25 };
const DISTANCE = { least: 4, most: 150 };
const FURTHEST_OFFSET = 200;
/** The trackside camera cuts this often (s), and the vehicle passes it this far through each shot. */
const SHOT = { seconds: 3.5, passing: 0.62 };
/** How far it stands to the side and over the floor, and how much of the world fills the screen's shorter side (m). */
const POST = { aside: 9, above: 2, field: 11 };

export function createOrbit(): Orbit {
  return { turn: 0.6, tilt: 0.25, distance: 10, offset: { x: 0, z: 0 } };
}

export function handlingOf(orbit: Orbit): Handling {
  return {
    turn(right, down): void {
      orbit.turn += Math.PI * right;
      orbit.tilt = clamp(orbit.tilt + (Math.PI / 2) * down, TILT.least, TILT.most);
    },
    move(right, down): void {
      const { offset, distance, turn, heading = 0 } = orbit;
      const [east, north] = [Math.sin(heading + turn), Math.cos(heading + turn)];
      offset.x = clamp(
        offset.x + distance * (right * north - down * east),
        -FURTHEST_OFFSET,
        FURTHEST_OFFSET,
      );
      offset.z = clamp(
        offset.z - distance * (right * east + down * north),
        -FURTHEST_OFFSET,
        FURTHEST_OFFSET,
      );
    },
    zoom(factor): void {
      orbit.distance = clamp(orbit.distance / factor, DISTANCE.least, DISTANCE.most);
    },
  };
}

export function freeCamera(orbit: Orbit): Director {
  return (frame, followed, floorAt) => {
    const vehicle = frame.placementOf(followed);
    orbit.heading ??= vehicle.heading;
    const { heading, turn, tilt, distance, offset } = orbit;
    const target = { x: vehicle.x + offset.x, y: vehicle.y + AIM_HEIGHT, z: vehicle.z + offset.z };
    const x = target.x - distance * Math.cos(tilt) * Math.sin(heading + turn);
    const z = target.z - distance * Math.cos(tilt) * Math.cos(heading + turn);
    const y = Math.max(target.y + distance * Math.sin(tilt), floorAt(x, z, frame.time) + HEADROOM);
    return framed(frame, { x, y, z }, target, 1.15);
  };
}

/** `pathAt` is where the vehicle is at any tick. A shot depends on the time alone, so scrubbing finds the same one. */
export function tracksideCamera(pathAt: (tick: number) => Placement): Director {
  let shot: { index: number; post: Point3 } | undefined;
  return (frame, followed, floorAt) => {
    const index = Math.floor(frame.time / SHOT.seconds);
    if (shot?.index !== index) shot = { index, post: choosePost(index, pathAt, floorAt) };
    const { post } = shot;
    const vehicle = frame.placementOf(followed);
    const range = Math.hypot(vehicle.x - post.x, vehicle.y - post.y, vehicle.z - post.z);
    // It zooms a little less than it would take to hold the vehicle's size, so that the approach still shows.
    const zoom = clamp((range / POST.field) ** 0.8, 1, 6);
    return framed(frame, post, { ...vehicle, y: vehicle.y + AIM_HEIGHT }, zoom);
  };
}

/** Sides take turns, unless the other one sees the whole shot from much lower down. */
function choosePost(index: number, pathAt: (tick: number) => Placement, floorAt: Floor): Point3 {
  const timeAt = (share: number): number => (index + share) * SHOT.seconds;
  const passing = pathAt(timeAt(SHOT.passing) / TICK_SECONDS);
  const [first, second] = (index % 2 ? [1, -1] : [-1, 1]).map((side) => {
    const x = passing.x + side * POST.aside * Math.cos(passing.heading);
    const z = passing.z - side * POST.aside * Math.sin(passing.heading);
    let y = -Infinity;
    for (let step = 0; step <= 12; step++) {
      const time = timeAt(step / 12);
      const seen = pathAt(time / TICK_SECONDS);
      y = Math.max(y, floorAt(x, z, time) + POST.above);
      for (let along = 0.1; along < 0.75; along += 0.1) {
        const floor = floorAt(lerp(x, seen.x, along), lerp(z, seen.z, along), time);
        y = Math.max(y, (floor - along * (seen.y + AIM_HEIGHT)) / (1 - along));
      }
    }
    return { x, y, z };
  });
  return second.y < first.y - POST.above ? second : first;
}

/** The subject is a little above the middle, clear of the viewer's bar. */
function framed({ width, height }: Frame, eye: Point3, target: Point3, zoom: number): Camera {
  return lookAt(eye, target, zoom * Math.min(width, height), { x: width / 2, y: 0.46 * height });
}
