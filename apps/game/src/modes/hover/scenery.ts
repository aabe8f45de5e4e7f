import type { HoverRun } from "hangtime/modes";
import { createRandom } from "hangtime/sim";
import { Container } from "pixi.js";
import { seedAt } from "../../render/noise.ts";
import type { Camera } from "../../render/perspective.ts";
import { gateFacets } from "./buoys.ts";
import { createModel, type Model } from "./model.ts";
import type { Palette } from "./palette.ts";
import { rockFacets } from "./rocks.ts";
import type { SeaUniforms } from "./uniforms.ts";

/** The most gates, and the most rocks, that are built at once. A built-in course is built once, whole. */
const MOST_BUILT = 32;
/** Beyond this the haze hides everything (m). */
const SIGHT = 900;
const LEAST_ROAM = 20;

/** The buoys and the rocks. On a big course, the nearest are built again when the camera has moved on. */
export function createScenery(
  run: HoverRun,
  seaUniforms: SeaUniforms,
  palette: Palette,
): { root: Container; draw(camera: Camera): void } {
  const { gates } = run.circuit;
  const rocks = (run.course.rocks ?? []).map(([x, z, radius]) => ({ x, z, radius }));
  const root = new Container();
  let built: { x: number; z: number; roam: number; model?: Model } | undefined;

  function build({ x, z }: Camera): NonNullable<typeof built> {
    let roam = SIGHT / 2;
    function nearest<Thing extends { x: number; z: number }>(things: readonly Thing[]): Thing[] {
      const range = (thing: Thing): number => Math.hypot(thing.x - x, thing.z - z);
      const near = things
        .filter((thing) => Math.abs(thing.x - x) < SIGHT && Math.abs(thing.z - z) < SIGHT)
        .sort((a, b) => range(a) - range(b));
      if (near.length > MOST_BUILT) roam = Math.min(roam, Math.max(LEAST_ROAM, range(near[MOST_BUILT]) / 3));
      return near.slice(0, MOST_BUILT);
    }
    const facets = [
      ...nearest(gates).flatMap((gate) =>
        gateFacets({ ...gate, x: gate.x - x, z: gate.z - z }, gate === gates.at(-1), palette),
      ),
      ...nearest(rocks).flatMap((rock) =>
        rockFacets([rock.x - x, rock.z - z, rock.radius], createRandom(seedAt(rock)), palette),
      ),
    ];
    built?.model?.mesh.destroy({ children: true });
    const model = facets.length > 0 ? createModel(seaUniforms, facets) : undefined;
    if (model) root.addChild(model.mesh);
    return { x, z, roam, model };
  }

  return {
    root,
    draw(camera: Camera): void {
      if (!built || Math.hypot(camera.x - built.x, camera.z - built.z) > built.roam) built = build(camera);
      built.model?.place(camera, { x: built.x, y: 0, z: built.z, heading: 0, pitch: 0, roll: 0 });
    },
  };
}
