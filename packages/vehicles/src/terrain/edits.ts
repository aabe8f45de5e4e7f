import { checkFinite, checkNames } from "../checks.ts";
import { type Brush, type Dab, dabsOf } from "./brush.ts";
import { claimSlot, countCells, createCells, isInUse, mayBeNear, PAINT, RISE, slotOf } from "./cells.ts";
import { checkMaterial, type Material } from "./material.ts";
import { createSmoother } from "./smooth.ts";
import { checkedTerrain, checkSpacing, type Terrain, type TerrainSource } from "./terrain.ts";

export interface EditOptions {
  /** From one cell to the next (m). Defaults to the base's spacing, or 1. */
  spacing?: number;
  /** How many cells can be changed. Each adds 36 bytes to a snapshot, changed or not. Defaults to 2,048. */
  cells?: number;
  /** All that will be painted. A snapshot holds their indexes. */
  materials?: readonly Material[];
}

export interface EditableTerrain extends Terrain {
  heightAt(x: number, z: number, time?: number): number;
  /** Adds a mound that is `by` high in the middle, and fades to nothing at its rim. Below 0, it digs. */
  raise(brush: Brush, by: number): void;
  /** Lays one of `materials`, or with undefined, bares the base's own. */
  paint(brush: Brush, material: Material | undefined): void;
  /** Undoes every edit, and frees every cell. */
  clear(): void;
  cellsLeft(): number;
}

const MOST_CELLS = 1 << 22;

/** Edits laid over any terrain. They are kept apart from it, so they join snapshots, and outlast a dropped chunk. */
export function createEditableTerrain(source: TerrainSource, options: EditOptions = {}): EditableTerrain {
  checkNames(options, ["spacing", "cells", "materials"], "an option of an editable terrain");
  const base = checkedTerrain(source);
  const { spacing = base.spacing ?? 1, cells: capacity = 2048 } = options;
  const materials = [undefined, ...(options.materials ?? []).map(checkMaterial)];
  checkSpacing(spacing);
  if (!(Number.isInteger(capacity) && capacity >= 1 && capacity <= MOST_CELLS))
    throw new RangeError(`cells is ${capacity}. Give a whole number from 1 to ${MOST_CELLS}.`);
  const cells = createCells(capacity);
  const riseAt = createSmoother((run, column, row) => {
    run.values = cells;
    run.at = slotOf(cells, column, row) + RISE;
    run.length = 1;
  }, 0);
  const cellsLeft = (): number => capacity - countCells(cells);

  /** Throws before anything is changed, if there is no room for all of it. */
  function claim(brush: Brush): Dab[] {
    const dabs = dabsOf(brush, spacing, capacity);
    if (!dabs || dabs.filter(({ column, row }) => !isInUse(cells, column, row)).length > cellsLeft()) {
      throw new RangeError(
        `The edit needs more than the ${cellsLeft()} cells that are left of ${capacity}. Give the terrain more cells, or a wider spacing.`,
      );
    }
    return dabs;
  }

  function materialAt(x: number, z: number): Material | undefined {
    const column = Math.round(x / spacing);
    const row = Math.round(z / spacing);
    const painted = mayBeNear(cells, column, row, 0) ? cells[slotOf(cells, column, row) + PAINT] : 0;
    return materials[painted] ?? base.materialAt?.(x, z);
  }

  return {
    spacing: Math.min(spacing, base.spacing ?? spacing),
    blocks: [...(base.blocks ?? []), cells],
    heightAt(x: number, z: number, time = 0): number {
      const height = base.heightAt(x, z, time);
      return mayBeNear(cells, x / spacing, z / spacing, 1.5)
        ? height + riseAt(x / spacing, z / spacing)
        : height;
    },
    materialAt: materials.length > 1 ? materialAt : base.materialAt,
    raise(brush: Brush, by: number): void {
      checkFinite("An edit's", { rise: by });
      for (const { column, row, share } of claim(brush))
        cells[claimSlot(cells, column, row) + RISE] += by * share;
    },
    paint(brush: Brush, material: Material | undefined): void {
      const index = materials.indexOf(material);
      if (index < 0)
        throw new RangeError(
          "That material is not one of this terrain's. List the same object in its materials.",
        );
      for (const { column, row } of claim(brush)) cells[claimSlot(cells, column, row) + PAINT] = index;
    },
    clear: () => void cells.fill(0),
    cellsLeft,
  };
}
