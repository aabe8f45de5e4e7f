/** One field of a component, indexed by entity. */
export type Column = Float64Array;

/** A zeroed column for each field, with room for entities 0 to `capacity` (bitecs counts from 1). */
export function createColumns<Field extends string>(
  capacity: number,
  fields: readonly Field[],
): Record<Field, Column> {
  if (!Number.isInteger(capacity) || capacity < 1) {
    throw new RangeError(`Capacity is ${capacity}. Give the highest entity id that must fit.`);
  }
  const columns = fields.map((field) => [field, new Float64Array(capacity + 1)]);
  return Object.fromEntries(columns);
}

/** Zeroes an entity's fields, since a recycled id keeps its data. Throws if a store is too small for it. */
export function clearEntity(entity: number, ...components: object[]): void {
  for (const column of components.flatMap<Column>(Object.values)) {
    checkFits(entity, column);
    column[entity] = 0;
  }
}

/** A component may be a list of stores, as a hover bike's probes are. */
export function copyEntity(from: number, to: number, ...components: object[]): void {
  for (const column of components.flat().flatMap<Column>(Object.values)) {
    // A host may have added fields of any kind to a shared store.
    if (!(column instanceof Float64Array)) continue;
    checkFits(to, column);
    column[to] = column[from];
  }
}

/** A typed array drops a write past its end without a word. */
export function checkFits(entity: number, column: ArrayLike<number>): void {
  if (entity in column) return;
  throw new RangeError(
    Number.isInteger(entity) && entity >= 0
      ? `Entity ${entity} does not fit stores of capacity ${column.length - 1}. ` +
          "Create the components with room for every entity in the world, vehicle or not, and use no versioned ids."
      : `${entity} is not an entity.`,
  );
}
