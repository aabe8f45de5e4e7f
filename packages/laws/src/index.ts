export { anyMagnitude, type InputShape, inputSequences, numberBetween, tunings } from "./arbitraries.ts";
export * from "./bmx/index.ts";
export { type CheckOptions, checkLaw } from "./check.ts";
export * from "./hover/index.ts";
export {
  Breach,
  defineLaw,
  type Law,
  type ScenarioFile,
  type Trial,
} from "./law.ts";
export { checkSync, eachTick } from "./observe.ts";
export * from "./rover/index.ts";
