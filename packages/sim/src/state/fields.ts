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
  const fields: Field[] = [];
  function walk(owner: Record<string, unknown>, key: string, field: string): void {
    const value = owner[key];
    if (isNumberArray(value) || (Array.isArray(value) && !holdsArrays(value[0]))) {
      fields.push({ component, field, column: value, owner, key });
      return;
    }
    if (kindOf(value) !== "Object" && !Array.isArray(value))
      throw new TypeError(
        `${nameOf({ component, field })} is of type ${kindOf(value)}. Keep state in plain or typed arrays.`,
      );
    const group = value as Record<string, unknown>;
    for (const name of Object.keys(group)) walk(group, name, field === "" ? name : `${field}.${name}`);
  }
  walk({ store }, "store", "");
  return fields;
}

export function nameOf({ component, field }: Place): string {
  return field === "" ? component : `${component}.${field}`;
}

export function isNumberArray(value: unknown): value is NumberArray {
  return (
    value instanceof Float64Array || (ArrayBuffer.isView(value) && !/^(Big|DataView)/.test(kindOf(value)))
  );
}

export function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

/** Tells a list of columns, such as one for each wheel, from a column. No entity has the id 0. */
function holdsArrays(first: unknown): boolean {
  if (isNumberArray(first) || Array.isArray(first)) return true;
  return kindOf(first) === "Object" && Object.values(first as object).some(isNumberArray);
}
