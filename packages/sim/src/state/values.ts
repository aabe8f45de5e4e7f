// What a plain array may hold, written as numbers: a kind, and then what that kind needs.
import { isNumberArray, kindOf, nameOf, type Place } from "./fields.ts";

const CONSTANTS = [undefined, null, false, true];
const TYPED = [
  Float64Array,
  Float32Array,
  Int32Array,
  Uint32Array,
  Int16Array,
  Uint16Array,
  Int8Array,
  Uint8Array,
];
const [NUMBER, TEXT, LIST, RECORD, FIRST_TYPED] = [4, 5, 6, 7, 8];
/** Data that is nested further than this is taken to contain itself. */
const DEEPEST = 32;

export interface Cursor {
  readonly numbers: ArrayLike<number>;
  at: number;
}

export function writeValue(out: number[], value: unknown, place: Place, depth = 0): void {
  if (typeof value === "number") out.push(NUMBER, value);
  else if (CONSTANTS.includes(value as undefined)) out.push(CONSTANTS.indexOf(value as undefined));
  else if (typeof value === "string") {
    out.push(TEXT, value.length);
    for (let i = 0; i < value.length; i++) out.push(value.charCodeAt(i));
  } else if (isNumberArray(value)) {
    out.push(FIRST_TYPED + TYPED.findIndex(({ name }) => name === kindOf(value)), value.length);
    for (const number of value) out.push(number);
  } else {
    const isList = Array.isArray(value);
    if (depth > DEEPEST || !(isList || isPlain(value))) {
      const found = depth > DEEPEST ? "a cycle" : `a ${(value as object).constructor.name}`;
      throw new TypeError(`${nameOf(place)} holds ${found}. List only components of plain data.`);
    }
    const items = isList ? value : Object.entries(value as object).flat();
    out.push(isList ? LIST : RECORD, items.length);
    for (const item of items) writeValue(out, item, place, depth + 1);
  }
}

export function readValue(cursor: Cursor): unknown {
  const { numbers } = cursor;
  const kind = numbers[cursor.at++];
  if (kind < NUMBER) return CONSTANTS[kind];
  if (kind === NUMBER) return numbers[cursor.at++];
  const length = numbers[cursor.at++];
  if (!(length <= numbers.length - cursor.at)) throw new RangeError("This snapshot is damaged.");
  const isNested = kind === LIST || kind === RECORD;
  const items = Array.from({ length }, () => (isNested ? readValue(cursor) : numbers[cursor.at++]));
  if (kind === LIST) return items;
  if (kind === TEXT) return items.map((code) => String.fromCharCode(code as number)).join("");
  if (kind !== RECORD) return new TYPED[kind - FIRST_TYPED](items as number[]);
  return Object.fromEntries(Array.from({ length: length / 2 }, (_, i) => [items[2 * i], items[2 * i + 1]]));
}

export function copyValue(value: unknown, place: Place): unknown {
  const numbers: number[] = [];
  writeValue(numbers, value, place);
  return readValue({ numbers, at: 0 });
}

function isPlain(value: unknown): boolean {
  const prototype = Object.getPrototypeOf(value);
  return typeof value === "object" && (prototype === null || Object.getPrototypeOf(prototype) === null);
}
