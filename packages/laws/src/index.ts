export { anyMagnitude, type InputShape, inputSequences, numberBetween } from "./arbitraries.ts";
export * from "./bmx/index.ts";
export * from "./hover/index.ts";
export {
  Breach,
  type CheckOptions,
  checkLaw,
  defineLaw,
  type Law,
  type ScenarioFile,
  type Trial,
} from "./law.ts";
export { checkSync, eachTick } from "./observe.ts";
export * from "./rover/index.ts";
