import { checkNames } from "hangtime/vehicles/internal";
import type { Engine, Tolerances } from "./adapter.ts";

export interface Settings extends Required<Engine> {
  tolerances: Tolerances;
  /** The speed of a fall through half of `size`, by which the trials' speeds are scaled (units/s). */
  pace: number;
}

/** As shares of the body's size. */
const TOLERANCES: Tolerances = {
  depth: 0.01,
  energy: 0.02,
  lift: 0.02,
  rest: 0.02,
  repeat: 0,
  restore: 0,
  mirror: 0.05,
  far: 0.05,
};

const NUMBERS = ["size", "radius", "gravity", "dt", "topSpeed", "farthest", "thinnest"] as const;
/** Outside these a `dt` is more likely in milliseconds, or a rate, and a trial would be one tick or millions. */
const [LEAST_DT, MOST_DT] = [1e-4, 0.1];

export function resolveSettings(engine: Engine): Settings {
  checkNames(engine, ["dimensions", "create", ...NUMBERS, "tolerances"], "part of an engine");
  checkNames(engine.tolerances ?? {}, Object.keys(TOLERANCES), "a tolerance");
  const { dimensions, size = 1, radius = size / 2, gravity = 9.81 * size, dt = 1 / 60 } = engine;
  const pace = Math.sqrt(gravity * size);
  const { topSpeed = 100 * pace, farthest = 10_000 * size, thinnest = size / 10 } = engine;
  if (dimensions !== 2 && dimensions !== 3) throw new RangeError(`dimensions is ${dimensions}. Give 2 or 3.`);
  if (typeof engine.create !== "function")
    throw new TypeError("create is not a function. Give one that builds a scene in your engine.");
  const tolerances = { ...TOLERANCES };
  for (const name of Object.keys(TOLERANCES) as (keyof Tolerances)[])
    tolerances[name] = engine.tolerances?.[name] ?? TOLERANCES[name] * size;
  for (const [name, value] of Object.entries({ size, gravity, topSpeed, farthest, thinnest })) {
    if (!(Number.isFinite(value) && value > 0))
      throw new RangeError(`${name} is ${value}. Give a number above 0.`);
  }
  for (const [name, value] of Object.entries({ radius, ...tolerances })) {
    if (!(Number.isFinite(value) && value >= 0)) throw new RangeError(`${name} is ${value}. Give 0 or more.`);
  }
  if (radius > 2 * size) throw new RangeError(`radius is ${radius}. Give a size of at least half of that.`);
  if (!(dt >= LEAST_DT && dt <= MOST_DT))
    throw new RangeError(`dt is ${dt}. Give the seconds in a tick, from ${LEAST_DT} to ${MOST_DT}.`);
  const create: Engine["create"] = (scene) => engine.create(scene);
  return { dimensions, create, size, radius, gravity, dt, topSpeed, farthest, thinnest, tolerances, pace };
}
