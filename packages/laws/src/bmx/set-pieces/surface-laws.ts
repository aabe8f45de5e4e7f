import fc from "fast-check";
import { clamp } from "hangtime/vehicles";
import { anyMagnitude } from "../../arbitraries.ts";
import { defineLaw, type Law } from "../../law.ts";
import { mustBeNear } from "../../measure.ts";
import { pedalLaw } from "../drive-laws.ts";
import { approaches, coast, spanAlong } from "../leap.ts";
import { type BmxRig, eachMove, floored } from "../subject.ts";

/** Mud, pads and ice, each by its closed form on the level. */
export function surfaceLaws(rig: BmxRig): Law[] {
  const { mudDrag, padPush, iceGrip } = rig.stats;

  /** A patch of any width that can be crossed within a second, and which takes at most half of the speed. */
  function patchLaw(
    name: string,
    field: "mud" | "pads",
    speedAfter: (speed: number, crossed: number) => number,
  ): Law {
    const patches = fc.tuple(approaches(rig, 1), anyMagnitude(0.001, 1000)).map(([approach, wanted]) => {
      const width = Math.min(wanted, Math.abs(approach.speed) / (2 * Math.max(1, mudDrag)));
      const span = spanAlong(approach, 0, width);
      return { scenario: coast(rig, approach, 0.7, { [field]: [span] }), span };
    });
    return defineLaw(name, patches, ({ scenario, span: [left, right] }) => {
      for (const { tick, from, to } of eachMove(rig.create(scenario), scenario)) {
        const crossed = clamp(to.x, left, right) - clamp(from.x, left, right);
        mustBeNear(
          tick,
          "the speed",
          to.speed,
          floored(rig, speedAfter(floored(rig, from.speed * rig.kept), crossed)),
        );
      }
    });
  }

  return [
    patchLaw(
      "mud takes mudDrag for each unit crossed, however short",
      "mud",
      (speed, crossed) => speed - mudDrag * crossed,
    ),
    patchLaw(
      "a pad adds padPush over its length, however short, and only going forward",
      "pads",
      (speed, crossed) => (speed < 0 ? speed : Math.sqrt(speed * speed + 2 * padPush * crossed)),
    ),
    pedalLaw(rig, "ice passes on iceGrip of the pedal, the brake and the drag", iceGrip, {
      ice: [[-9e6, 9e6]],
    }),
  ];
}
