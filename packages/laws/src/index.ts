export { anyMagnitude, type InputShape, inputSequences, numberBetween, tunings } from "./arbitraries.ts";
export * from "./bmx/index.ts";
export { type CheckOptions, checkCase, checkLaw, type TestFunction, testLaws } from "./check.ts";
export * from "./engine/index.ts";
export * from "./hover/index.ts";
export {
  assume,
  Breach,
  defineLaw,
  type Law,
  type ScenarioFile,
  skipLaw,
  type Trial,
} from "./law.ts";
export { type Bounds, mustBeNear, mustBeWithin } from "./measure.ts";
export { checkSync, eachTick } from "./observe.ts";
export { type Prop, type Scenery, type Tracer, tracePath, type Vector } from "./recording.ts";
export * from "./rover/index.ts";
