export { bmx, resimulate, rollback } from "./rapier-bmx.ts";
export { hover } from "./rapier-hover.ts";
export { rover } from "./rapier-rover.ts";
