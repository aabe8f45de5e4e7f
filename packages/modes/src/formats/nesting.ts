import { LIMITS } from "../core/limits.ts";
import { InputError } from "./validate.ts";

/** `JSON.parse` takes any depth, and spends hundreds of megabytes on a few megabytes of brackets. */
export function checkNesting(json: string): void {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < json.length; at++) {
    const char = json[at];
    if (char === '"') inString = !inString;
    else if (inString) at += Number(char === "\\");
    else if (char === "]" || char === "}") depth--;
    else if ((char === "[" || char === "{") && ++depth > LIMITS.nesting)
      throw new InputError("", `nested too deeply: the limit is ${LIMITS.nesting} levels`);
  }
}
