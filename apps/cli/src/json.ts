import { InputError } from "hangtime/modes";
import { printParseErrorCode, visit } from "jsonc-parser";

/** No file of ours nests a tenth as deep, and `visit` would run out of stack. */
const DEEPEST = 100;
const LONGEST_QUOTE = 30;

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    refuseFirstFault(text);
    throw error;
  }
}

/** `JSON.parse` gives no line before Node 22, and for the commonest faults no place at all. */
function refuseFirstFault(text: string): void {
  function refuse(line: number, column: number, cause: string): never {
    throw new InputError("", `not valid JSON at line ${line + 1}, column ${column + 1}: ${cause}`);
  }
  function enter(
    _offset: number,
    _length: number,
    line: number,
    column: number,
    path: () => unknown[],
  ): void {
    if (path().length > DEEPEST) refuse(line, column, "nested too deeply");
  }
  visit(
    text,
    {
      onArrayBegin: enter,
      onObjectBegin: enter,
      onError(code, offset, length, line, column): void {
        const fault = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, " $&")
          .toLowerCase();
        const found = text.slice(offset, offset + Math.min(length, LONGEST_QUOTE));
        refuse(line, column, found ? `${fault} (found ${found})` : `${fault}, but the file ends`);
      },
    },
    { disallowComments: true },
  );
}
