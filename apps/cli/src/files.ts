import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { InputError, LIMITS, parseJson } from "hangtime/modes";

/** Reads a JSON file through `read`, and puts the file's name on anything that goes wrong. */
export async function readJsonFile<Value>(path: string, read: (json: unknown) => Value): Promise<Value> {
  try {
    // One byte past the limit is enough to refuse, even from a pipe with no end.
    const bytes = await buffer(createReadStream(path, { end: LIMITS.fileBytes }));
    if (bytes.length > LIMITS.fileBytes)
      throw new InputError("", `larger than the limit of ${LIMITS.fileBytes / 1e6} MB`);
    return read(parseJson(new TextDecoder("utf-8", { fatal: true }).decode(bytes)));
  } catch (error) {
    const fromInput = error instanceof InputError || (error instanceof Error && "code" in error);
    throw fromInput ? new InputError(path, error.message) : error;
  }
}
