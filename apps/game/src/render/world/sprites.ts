import { Geometry } from "pixi.js";
import type { Point3 } from "../perspective.ts";
import { addInstance, createInstances, uploadInstances, writeOffset } from "./instances.ts";
import { uniform } from "./lighting.ts";
import { BLENDED } from "./part.ts";
import type { World } from "./world.ts";

/** Round specks that face the camera, such as dust, spray and sparks, in one call. Whatever is nearer hides them. */
export interface Sprites {
  clear(): void;
  add(at: Point3, radius: number, colour: number, alpha: number, style?: SpriteStyle): void;
}

export interface SpriteStyle {
  /** It is drawn out into a streak, as far as this offset (m). */
  tail?: Point3;
  /** From 0, a crisp disc, to 1, a puff that fades from its middle. */
  softness?: number;
  /** From 0, paint that shadows darken, to 1, light that adds to what is behind it. */
  glow?: number;
}

const VERTEX = `
  in vec2 aCorner;
  in vec4 aPlace, aTail, aColour, aStyle;
  uniform vec3 uOrigin;
  out vec2 vCorner;
  flat out vec4 vColour;
  flat out vec2 vStyle;
  void main() {
    vec3 middle = aPlace.xyz + uOrigin + 0.5 * aTail.xyz;
    float range = length(middle);
    vec3 sight = middle / range;
    vec3 streak = 0.5 * (aTail.xyz - sight * dot(aTail.xyz, sight));
    vec3 across = normalize(cross(sight, streak + vec3(0.0, 0.0001, 0.00001)));
    vec3 along = cross(across, sight) * aPlace.w + streak;
    place(middle + aCorner.x * aPlace.w * across + aCorner.y * along, uSun.xyz);
    vCorner = aCorner;
    // One that is about to fill the picture fades out.
    vColour = vec4(aColour.rgb, 1.0) * aColour.a * smoothstep(1.5, 4.0, range - 2.0 * aPlace.w) * (1.0 - fogAt(middle));
    vStyle = aStyle.xy;
  }`;

const FRAGMENT = `
  in vec2 vCorner;
  flat in vec4 vColour;
  flat in vec2 vStyle;
  void main() {
    float cover = clamp((1.0 - dot(vCorner, vCorner)) / (0.3 + 0.7 * vStyle.x), 0.0, 1.0);
    vec3 light = min(uSky.rgb + uFill.rgb + uSunlight.rgb * sunshine() + lamplight(vOffset, -uLampAim.xyz), 1.0);
    colour = vColour * cover * cover * mix(vec4(light, 1.0), vec4(1.0, 1.0, 1.0, 0.0), vStyle.y);
  }`;

export function createSprites(world: World): Sprites {
  const sprites = createInstances("aPlace", "aTail", "aColour", "aStyle");
  const geometry = new Geometry({
    attributes: { aCorner: [-1, -1, 1, -1, 1, 1, -1, 1], ...sprites.attributes },
    indexBuffer: new Uint16Array([0, 1, 2, 0, 2, 3]),
  });
  const origin = new Float32Array(3);
  world.add({
    layer: "air",
    vertex: VERTEX,
    fragment: FRAGMENT,
    uniforms: { uOrigin: uniform(origin) },
    draw({ camera, paint }): void {
      uploadInstances(sprites);
      writeOffset(origin, sprites.origin, camera);
      paint(geometry, BLENDED, sprites.count);
    },
    destroy: () => geometry.destroy(true),
  });
  return {
    clear(): void {
      sprites.count = 0;
    },
    add(position, radius, colour, alpha, { tail, softness = 0, glow = 0 } = {}): void {
      const at = addInstance(sprites, position);
      const { data } = sprites;
      data[at + 3] = radius;
      data[at + 4] = tail?.x ?? 0;
      data[at + 5] = tail?.y ?? 0;
      data[at + 6] = tail?.z ?? 0;
      for (let i = 0; i < 3; i++) data[at + 8 + i] = ((colour >> (16 - 8 * i)) & 255) / 255;
      data[at + 11] = Math.min(alpha, 1);
      data[at + 12] = softness;
      data[at + 13] = glow;
    },
  };
}
