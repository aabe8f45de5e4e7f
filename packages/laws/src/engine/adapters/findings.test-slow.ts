// What docs/engines.md says that the laws find in each engine. bare.test.ts shows each finding with no adapter.
import { PolylineFlags } from "@dimforge/rapier2d-compat";
import { TriMeshFlags } from "@dimforge/rapier3d-compat";
import { expect, test } from "vitest";
import { verdictsOn } from "../verdicts.test-helper.ts";
import { matter } from "./matter.test-helper.ts";
import { planck } from "./planck.test-helper.ts";
import { rapier2d } from "./rapier2d.test-helper.ts";
import { rapier3d } from "./rapier3d.test-helper.ts";

const mended = (rapier, flags) => ({ ...rapier({ flags, maxCcdSubsteps: 2 }), farthest: 1000 });

test.each([
  ["Rapier 2D", rapier2d(), ["energy", "seams", "mirror", "far"], []],
  ["Rapier 2D, mended", mended(rapier2d, PolylineFlags.ORIENTED), [], []],
  ["Rapier 3D", rapier3d(), ["energy", "seams", "mirror", "far"], []],
  ["Rapier 3D, mended", mended(rapier3d, TriMeshFlags.FIX_INTERNAL_EDGES), [], []],
  ["planck", planck(), ["restore"], []],
  ["planck, mended", planck({ warmStarting: false }), [], []],
  ["matter-js", matter(), ["tunnels", "seams", "rest", "mirror", "far"], ["restore"]],
  ["matter-js, mended", matter({ substeps: 16, joinLevel: true }), ["mirror"], ["restore"]],
])("%s", (_, engine, broken, skipped) => {
  expect(verdictsOn(engine)).toEqual({ broken, skipped });
});
