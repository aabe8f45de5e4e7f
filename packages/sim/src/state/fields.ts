/** A typed array of simulation state. */
export type NumberArray =
  Float64Array | Float32Array | Int32Array | Uint32Array | Int16Array | Uint16Array | Int8Array | Uint8Array;

/** Where a value lies. `field` is a dotted path, and is empty if the component is itself an array. */
export interface Place {
  readonly component: string;
  readonly field: string;
}

/** An array in a component, with a value for each entity. */
export interface Field<Column = NumberArray | unknown[]> extends Place {
  readonly column: Column;
  /** `owner[key]` was the column. A store that grows puts another there. */
  readonly owner: Record<string, unknown>;
  readonly key: string;
}

export function fieldsOf(component: string, store: object): Field[] {
  function walk(owner: Record<string, unknown>, key: string, path: string[]): Field[] {
    const value = owner[key];
    const place = { component, field: path.join(".") };
    if (isNumberArray(value) || (Array.isArray(value) && !holdsArrays(value[0])))
      return [{ ...place, column: value, owner, key }];
    if (kindOf(value) !== "Object" && !Array.isArray(value))
      throw new TypeError(
        `${nameOf(place)} is of type ${kindOf(value)}. Keep state in plain or typed arrays.`,
      );
    const group = value as Record<string, unknown>;
    return Object.keys(group).flatMap((name) => walk(group, name, [...path, name]));
  }
  return walk({ store }, "store", []);
}

export function nameOf({ component, field }: Place): string {
  return field === "" ? component : `${component}.${field}`;
}

export function isNumberArray(value: unknown): value is NumberArray {
  return ArrayBuffer.isView(value) && !/^(Big|DataView)/.test(kindOf(value));
}

export function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

/** Tells a list of columns, such as one for each wheel, from a column. No entity has the id 0. */
function holdsArrays(first: unknown): boolean {
  if (isNumberArray(first) || Array.isArray(first)) return true;
  return kindOf(first) === "Object" && Object.values(first as object).some(isNumberArray);
}
