export { bmx } from "./bmx.ts";
export { hover } from "./hover.ts";
export { rover } from "./rover.ts";
