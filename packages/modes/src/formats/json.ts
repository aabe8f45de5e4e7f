import { printParseErrorCode, visit } from "jsonc-parser";
import { checkNesting } from "./nesting.ts";
import { InputError } from "./validate.ts";

const LONGEST_QUOTE = 30;

/** `JSON.parse` for a stranger's text. It throws an `InputError` that gives the line and column. */
export function parseJson(text: string): unknown {
  checkNesting(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    refuseFirstFault(text);
    throw error;
  }
}

/** `JSON.parse` gives no line in some engines, and for the commonest faults no place at all. */
function refuseFirstFault(text: string): void {
  visit(
    text,
    {
      onError(code, offset, length, line, column): void {
        const fault = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, " $&")
          .toLowerCase();
        const found = text.slice(offset, offset + Math.min(length, LONGEST_QUOTE));
        const cause = found ? `${fault} (found ${found})` : `${fault}, but the file ends`;
        throw new InputError("", `not valid JSON at line ${line + 1}, column ${column + 1}: ${cause}`);
      },
    },
    { disallowComments: true },
  );
}
