import { checkNames } from "../checks.ts";

/** What the ground is made of at a place. It acts on a vehicle that is on the ground, and not in the air. */
export interface Material {
  /** The share of its usual traction that a vehicle has. Defaults to 1. */
  readonly grip?: number;
  /** The speed that is lost for each unit crossed (1/s). Defaults to 0. */
  readonly drag?: number;
  /** Above 0, there is a hole with sheer sides, whose floor is this far below the terrain's height. */
  readonly holeDepth?: number;
}

const FIELDS = ["grip", "drag", "holeDepth"];
const MOST = 1e9;

/** It runs on every reading, so it allocates only to throw. */
export function checkMaterial(material: Material | undefined): Material | undefined {
  if (material === undefined || material === null) return undefined;
  if (typeof material !== "object")
    throw new TypeError(`A material is ${material}. Give an object such as { grip: 0.2 }, or undefined.`);
  for (const name in material) {
    const value = material[name as keyof Material] ?? 0;
    if (name !== "grip" && name !== "drag" && name !== "holeDepth")
      checkNames(material, FIELDS, "part of a material");
    if (!(typeof value === "number" && value >= 0 && value <= MOST))
      throw new RangeError(`A material's ${name} is ${value}. Give a number from 0 to ${MOST}.`);
  }
  return material;
}
