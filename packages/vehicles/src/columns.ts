/** One field of a component, indexed by entity. */
export type Column = Float64Array;

/** A zeroed column for each field, with room for entities 0 to `capacity` (bitecs counts from 1). */
export function createColumns<Field extends string>(
  capacity: number,
  fields: readonly Field[],
): Record<Field, Column> {
  if (!Number.isInteger(capacity) || capacity < 1) {
    throw new RangeError(`Capacity is ${capacity}. Give the most entities that the world will hold at once.`);
  }
  const columns = fields.map((field) => [field, new Float64Array(capacity + 1)]);
  return Object.fromEntries(columns);
}

/** Zeroes an entity's fields, since a recycled id keeps its data. Throws if a store is too small for it. */
export function clearEntity(entity: number, ...components: object[]): void {
  for (const column of components.flatMap<Column>(Object.values)) {
    // A typed array drops a write past its end without a word.
    if (!(entity in column)) {
      throw new RangeError(
        `Entity ${entity} does not fit stores of capacity ${column.length - 1}. ` +
          "Create the components with room for every entity in the world, vehicle or not.",
      );
    }
    column[entity] = 0;
  }
}
