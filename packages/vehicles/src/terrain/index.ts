export type { Brush } from "./brush.ts";
export { type ChunkedTerrain, type ChunkGrid, createChunkedTerrain } from "./chunks.ts";
export { createEditableTerrain, type EditableTerrain, type EditOptions } from "./edits.ts";
export { heightField } from "./field.ts";
export type { HeightGrid } from "./grid.ts";
export type { FallEvent } from "./holes.ts";
export type { Material } from "./material.ts";
export type { HeightFunction, Terrain, TerrainSource } from "./terrain.ts";
