import type { HoverRun, HoverSetup } from "hangtime/modes";
import { clamp, type HoverBikeName } from "hangtime/vehicles";
import { fullLockYawRate } from "hangtime/vehicles/internal";
import { Container } from "pixi.js";
import type { Lens } from "../../picture/lens.ts";
import { ease, smoothStep } from "../../picture/motion.ts";
import type { Frame, Placement } from "../../view.ts";
import { bikeFacets, liveryOf } from "./bikes.ts";
import type { Optics } from "./optics.ts";
import { createSolid, type Solid } from "./solid.ts";

/** A bike as it is drawn in this frame: banked, which the physics is not. */
export interface Racer {
  entity: number;
  bike: HoverBikeName;
  placement: Placement;
}

export interface Racers {
  readonly root: Container;
  /** The player is first. */
  draw(frame: Frame, lens: Lens): Racer[];
}

/** The share of full lock at which a bike has most of its bank. */
const BANKED_AT = 0.45;
const GHOST_ALPHA = 0.4;

export function createRacers(run: HoverRun, optics: Optics): Racers {
  const { stores } = run;
  const { Hover, BikeStats } = stores;
  const root = new Container();

  function build(bike: HoverBikeName, rider: Parameters<typeof liveryOf>[1]): Solid {
    const livery = liveryOf(bike, rider);
    const solid = createSolid(optics, bikeFacets(bike, livery, 0), bikeFacets(bike, livery, 1));
    root.addChild(solid.mesh);
    return solid;
  }

  const field = run.field.map((entity, i) => ({
    entity,
    bike: run.bikes[i],
    solid: build(run.bikes[i], i === 0 ? "player" : "rival"),
    bank: 0,
  }));
  const ghosts = new Map<HoverBikeName, Solid>();

  function drawGhost({ ghost }: Frame, lens: Lens): void {
    for (const { mesh } of ghosts.values()) mesh.visible = false;
    if (!ghost) return;
    const { bike = "racer" } = ghost.setup as HoverSetup;
    const solid = ghosts.get(bike) ?? build(bike, "ghost");
    ghosts.set(bike, solid);
    solid.place(lens, ghost.placement);
    show(solid, lens, ghost.placement, GHOST_ALPHA);
  }

  return {
    root,
    draw(frame: Frame, lens: Lens): Racer[] {
      drawGhost(frame, lens);
      return field.map((racer) => {
        const { entity, bike, solid } = racer;
        const turn = Hover.yawRate[entity] / (Math.min(fullLockYawRate(stores, entity), 1.6) || 1);
        const lean = Math.tanh(turn / BANKED_AT + 0.5 * Hover.driftWay[entity]);
        racer.bank = ease(racer.bank, lean * BikeStats.bank[entity], 12, frame.seconds);
        const level = frame.placementOf(entity);
        const placement = { ...level, roll: level.roll + racer.bank };
        solid.place(lens, placement, clamp(Hover.lean[entity] / 0.8, -0.3, 1.1));
        if (entity !== run.player) show(solid, lens, placement, 1);
        return { entity, bike, placement };
      });
    },
  };
}

/** Fades a bike that comes between the lens and the player. */
function show({ mesh }: Solid, lens: Lens, { x, z }: Placement, alpha: number): void {
  mesh.alpha = alpha * smoothStep(4.5, 7.5, Math.hypot(x - lens.x, z - lens.z));
  mesh.visible = mesh.alpha > 0;
}
