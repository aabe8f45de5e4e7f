// The canvas has no antialiasing of its own, since that could never be turned off. A smooth picture is drawn here first.
import {
  type Container,
  Geometry,
  RenderTarget,
  Shader,
  State,
  TextureSource,
  type WebGLRenderer,
} from "pixi.js";

export interface Film {
  render(root: Container, blooms: boolean): void;
}

/** The bloom is this many times smaller than the picture on each axis, in CSS pixels. */
const BLOOM_SHRINK = 4;
/** How far apart each round of blurring takes its samples (texels). */
const BLURS = [0.5, 1.5, 2.5];

const VERTEX = `#version 300 es
  in vec2 aPosition;
  out vec2 vAt;
  void main() {
    vAt = 0.5 + 0.5 * aPosition;
    gl_Position = vec4(aPosition, 0.0, 1.0);
  }`;

const HEAD = `#version 300 es
  precision highp float;
  uniform sampler2D uPicture, uBloom;
  uniform vec2 uReach;
  in vec2 vAt;
  out vec4 colour;
  vec4 around() {
    vec2 other = vec2(uReach.x, -uReach.y);
    return 0.25 * (texture(uPicture, vAt + uReach) + texture(uPicture, vAt - uReach)
      + texture(uPicture, vAt + other) + texture(uPicture, vAt - other));
  }`;

// What glows has left its strength as a lack of alpha. Anything all but white glows a little too.
const GATHER = `
  vec4 seen = around();
  colour = vec4(seen.rgb * max(1.0 - seen.a, 0.3 * smoothstep(2.8, 3.0, seen.r + seen.g + seen.b)), 1.0);`;
const BLUR = "colour = around();";
// Pixi draws into a texture upside down.
const COPY = "vec2 at = vec2(vAt.x, 1.0 - vAt.y); colour = vec4(texture(uPicture, at).rgb, 1.0);";
const BLOOM = `${COPY} colour.rgb += texture(uBloom, at).rgb * (1.2 - 0.8 * colour.rgb);`;

export function createFilm(renderer: WebGLRenderer): Film {
  const [picture, ...blooms] = [true, false, false].map(
    (antialias) => new TextureSource({ width: 1, height: 1, antialias }),
  );
  const target = new RenderTarget({ colorTextures: [picture], depth: true });
  const geometry = new Geometry({ attributes: { aPosition: [-1, -1, 3, -1, -1, 3] } });
  const state = Object.assign(State.for2d(), { blend: false });
  const reach = new Float32Array(2);
  const shaderOf = (main: string, uPicture: TextureSource, others = {}): Shader =>
    Shader.from({
      gl: { vertex: VERTEX, fragment: `${HEAD} void main() { ${main} }` },
      resources: { uPicture, ...others, own: { uReach: { value: reach, type: "vec2<f32>" } } },
    });
  const [gather, copy] = [shaderOf(GATHER, picture), shaderOf(COPY, picture)];
  const blurs = blooms.map((from) => shaderOf(BLUR, from));
  const bloom = shaderOf(BLOOM, picture, { uBloom: blooms[BLURS.length % 2] });
  for (const shader of [gather, copy, bloom, ...blurs]) renderer.shader.bind(shader, true);

  function pass(shader: Shader, into: TextureSource | RenderTarget, texels = 0): void {
    reach.set([texels / blooms[0].width, texels / blooms[0].height]);
    renderer.renderTarget.bind({ target: into, clear: false });
    renderer.encoder.draw({ geometry, shader, state });
  }

  return {
    render(container, isBlooming): void {
      const { width, height } = renderer.screen;
      picture.resize(width, height, renderer.resolution);
      renderer.render({ container, target, clear: true, clearColor: renderer.background.colorRgba });
      if (isBlooming) {
        for (const each of blooms)
          each.resize(Math.ceil(width / BLOOM_SHRINK), Math.ceil(height / BLOOM_SHRINK));
        pass(gather, blooms[0], 0.25);
        for (const [i, texels] of BLURS.entries()) pass(blurs[i % 2], blooms[(i + 1) % 2], texels);
      }
      pass(isBlooming ? bloom : copy, renderer.view.renderTarget);
    },
  };
}
