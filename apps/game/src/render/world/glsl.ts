// What comes before a part's own shaders. All positions are offsets from the camera.
// FINE, SHADOWS and LAMP are defined where they apply, and CASTING while a shadow map is drawn.
import { UNIFORMS_GLSL } from "./lighting.ts";

const varyings = (way: "in" | "out"): string => `
  ${UNIFORMS_GLSL}
  ${way} vec4 vOffset;
  #ifdef SHADOWS
  ${way} vec3 vNearShadow, vFarShadow;
  #endif
`;

/** A vertex shader ends by calling `place`. */
export const VERTEX_HEAD = `
  ${varyings("out")}
  float fogAt(vec3 offset) {
    float squared = dot(offset, offset);
    return squared / (squared + uFog.w);
  }

  // A surface is looked up a little way out along its normal, so that it never shades itself.
  vec3 inShadowMap(mat4 map, vec3 offset, vec3 normal) {
    vec2 outward = vec2(dot(normal, normalize(transpose(map)[0].xyz)), dot(normal, normalize(transpose(map)[1].xyz)));
    return (map * vec4(offset, 1.0)).xyz + vec3(4.4 * uSun.w * outward, -0.00002);
  }

  void place(vec3 offset, vec3 normal) {
    gl_Position = uProject * vec4(offset, 1.0);
    #ifndef CASTING
    vOffset = vec4(offset, fogAt(offset));
    #endif
    #ifdef SHADOWS
    vNearShadow = inShadowMap(uNearShadow, offset, normal);
    vFarShadow = inShadowMap(uFarShadow, offset, normal);
    #endif
  }
`;

/** A fragment shader writes `colour`. In a solid part, a lack of alpha is how much it blooms. */
export const FRAGMENT_HEAD = `
  ${varyings("in")}
  out vec4 colour;
  #ifdef SHADOWS
  uniform highp sampler2DArrayShadow uShadows;
  #endif

  // 1 in the sun, and 0 in shadow.
  float sunshine() {
    #ifdef SHADOWS
    bool isNear = max(abs(vNearShadow.x), abs(vNearShadow.y)) < 0.98;
    vec3 seen = isNear ? vNearShadow : vFarShadow;
    vec4 at = vec4(0.5 + 0.5 * seen.xy, isNear ? 0.0 : 1.0, 0.5 + 0.5 * seen.z);
    #ifdef FINE
    vec4 a = vec4(0.9, 0.35, 0.0, 0.0) * uSun.w, b = vec4(-a.y, a.x, 0.0, 0.0);
    float open = 0.25 * (texture(uShadows, at + a) + texture(uShadows, at - a) + texture(uShadows, at + b) + texture(uShadows, at - b));
    #else
    float open = texture(uShadows, at);
    #endif
    return max(open, clamp(8.0 * max(abs(vFarShadow.x), abs(vFarShadow.y)) - 7.0, 0.0, 1.0));
    #else
    return 1.0;
    #endif
  }

  vec3 lamplight(vec3 normal) {
    #ifdef LAMP
    vec3 ray = vOffset.xyz - uLampAt.xyz;
    float squared = dot(ray, ray);
    ray *= inversesqrt(squared);
    float beam = smoothstep(uLampAim.w, 0.3 * uLampAim.w + 0.7, dot(ray, uLampAim.xyz));
    return uLamplight.rgb * beam * sqrt(max(-dot(ray, normal), 0.0)) / (1.0 + squared * uLampAt.w);
    #else
    return vec3(0.0);
    #endif
  }

  vec3 lit(vec3 albedo, vec3 normal, float gloss) {
    float facing = max(dot(normal, uSun.xyz), 0.0);
    float sun = sunshine() * facing * (1.0 + uSunlight.w) / (facing + uSunlight.w);
    vec3 toEye = -normalize(vOffset.xyz);
    vec3 shade = mix(uGround.rgb, uSky.rgb, 0.5 + 0.5 * normal.y) + uFill.rgb * max(dot(normal, toEye), 0.0);
    vec3 seen = albedo * (shade + sun * uSunlight.rgb + lamplight(normal));
    #ifdef FINE
    float rim = 1.0 - abs(dot(normal, toEye));
    seen += gloss * (sun * uSunlight.rgb * pow(max(dot(normal, normalize(toEye + uSun.xyz)), 0.0), 40.0) + 0.5 * uSky.rgb * rim * rim * rim);
    #endif
    return seen;
  }

  vec3 fogged(vec3 seen) {
    return mix(seen, uFog.rgb, vOffset.w);
  }
`;
