import type { HoverRun } from "hangtime/modes";
import { type Container, UniformGroup } from "pixi.js";
import { vertex } from "../../render/batch.ts";
import type { Camera } from "../../render/perspective.ts";
import { strip } from "../../render/shapes.ts";
import { clear, createTriangles, upload } from "../../render/triangles.ts";
import type { Palette } from "./palette.ts";
import type { Racer } from "./racers.ts";
import { colourUniform, RIPPLE, type SeaUniforms } from "./uniforms.ts";

/** White water behind each bike. The GPU lays it on the waves, so a crest hides the wake beyond it. */
export interface Wakes {
  readonly mesh: Container;
  draw(camera: Camera, racers: readonly Racer[], seconds: number): void;
}

interface Churn {
  x: number;
  z: number;
  heading: number;
  strength: number;
  age: number;
}

const WAKE_SECONDS = 1.3;
const CHURN_SPACING = 1;
/** A wake is at its whitest from this speed (m/s). */
const FULL_CHURN_SPEED = 14;
/** The lace of the foam repeats over this distance (m). */
const LACE_SPAN = 20;
const RUNGS = [-1, 0, 1];

// aPosition is x and z from the camera. Of aColor, blue is the way across, green the age and alpha the strength.
const VERTEX = `
  attribute vec2 aPosition;
  attribute vec4 aColor;
  uniform vec2 uLace;
  varying vec4 vLace, vWake;
  void main() {
    float range = length(aPosition);
    gl_Position = toClip(vec3(aPosition.x, seaAt(aPosition).y - uEyeHeight, aPosition.y));
    gl_Position.z -= 0.05;
    vec2 place = (aPosition + uLace) / ${LACE_SPAN}.0;
    vLace = vec4(place, place.x + place.y, place.x - place.y);
    vWake = vec4(2.0 * aColor.r - 1.0, aColor.g, aColor.a, 1.0 / (0.03 + 0.0004 * range * range));
  }`;

// Two arms and a churned middle, which holes eat away as they age.
const FRAGMENT = `
  precision highp float;
  uniform vec3 uFoam, uSheen;
  varying vec4 vLace, vWake;
  ${RIPPLE}
  void main() {
    vec4 warp = wave(vLace * vec4(19.0, 11.0, 9.0, 7.0));
    float lace = dot(wave(vLace * vec4(47.0, 23.0, 21.0, 26.0) + 0.6 * warp.wzxy), vec4(0.5));
    float aside = abs(vWake.x) + 0.07 * (warp.z + warp.y) + 0.05 * lace;
    float body = max(1.0 - 6.0 * abs(aside - 0.7), 0.62 - 1.7 * aside);
    float fresh = vWake.z * (1.0 - vWake.y);
    float foam = clamp((body + 0.6 * lace + 0.8 * fresh * fresh - 1.1) * vWake.w + 0.5, 0.0, 1.0);
    float inside = clamp((0.84 - aside) * vWake.w + 0.5, 0.0, 1.0) * min(3.0 * fresh, 1.0);
    gl_FragColor = inside * mix(vec4(uSheen, 1.0) * 0.3 * fresh, vec4(uFoam, 1.0) * (0.45 + 0.45 * fresh), foam);
  }`;

/** How hard a bike stirs the water, from 0 to 1. */
export function churnOf({ Airborne, Hover }: HoverRun["stores"], entity: number): number {
  const speed = Math.hypot(Hover.vx[entity], Hover.vz[entity]);
  return Airborne.on[entity] === 1 ? 0 : Math.min(speed / FULL_CHURN_SPEED, 1);
}

export function createWakes({ stores, field }: HoverRun, seaUniforms: SeaUniforms, { sea }: Palette): Wakes {
  const { Hover } = stores;
  const trails = field.map((): Churn[] => []);
  const own = new UniformGroup({
    uLace: { value: new Float32Array(2), type: "vec2<f32>" },
    uFoam: colourUniform(sea.foam),
    uSheen: colourUniform(sea.sheen),
  });
  const ribbons = createTriangles(2, seaUniforms.shader(VERTEX, FRAGMENT, own));
  ribbons.mesh.state.depthTest = true;
  ribbons.mesh.state.depthMask = false;

  function addRung(camera: Camera, { x, z, heading, strength, age }: Churn): void {
    const spread = 0.3 + 3.1 * age ** 0.62;
    const green = Math.floor((255 * age) / WAKE_SECONDS) << 8;
    for (const side of RUNGS) {
      const out = side * spread;
      const blue = Math.round(127.5 * (side + 1));
      vertex(
        ribbons,
        x - camera.x + out * Math.cos(heading),
        z - camera.z - out * Math.sin(heading),
        green | blue,
        strength,
      );
    }
  }

  return {
    mesh: ribbons.mesh,
    draw(camera, racers, seconds): void {
      clear(ribbons);
      for (const [i, { entity, placement }] of racers.entries()) {
        const trail = trails[i];
        for (const churn of trail) churn.age += seconds;
        while (trail[0]?.age >= WAKE_SECONDS) trail.shift();
        const heading = Math.atan2(Hover.vx[entity], Hover.vz[entity]);
        const head = { x: placement.x, z: placement.z, heading, strength: churnOf(stores, entity), age: 0 };
        strip(ribbons, trail.length + 1, (rung) => addRung(camera, trail[rung] ?? head));
        const last = trail.at(-1);
        if (!last || Math.hypot(last.x - head.x, last.z - head.z) > CHURN_SPACING) trail.push(head);
      }
      upload(ribbons);
      own.uniforms.uLace.set([camera.x % LACE_SPAN, camera.z % LACE_SPAN]);
      own.update();
    },
  };
}
