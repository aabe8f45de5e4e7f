import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { writeFile } from "node:fs/promises";
import {
  type Claim,
  InputError,
  isLink,
  LIMITS,
  type Replay,
  readLink,
  readReplayFile,
  writeReplayFile,
} from "hangtime/modes";
import { parseJson } from "./json.ts";

/** Does something with a file or a link, and puts its name on anything that goes wrong. */
export async function concerning<Value>(source: string, act: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await act();
  } catch (error) {
    const fromInput = error instanceof InputError || (error instanceof Error && "code" in error);
    throw fromInput ? new InputError(nameOf(source), error.message) : error;
  }
}

/** A link is too long to quote whole. */
export function nameOf(source: string): string {
  return isLink(source) && source.length > 64 ? `${source.slice(0, 64)}…` : source;
}

async function readText(path: string): Promise<string> {
  // One byte past the limit is enough to refuse, even from a pipe with no end.
  const bytes = Buffer.concat(await createReadStream(path, { end: LIMITS.fileBytes }).toArray());
  if (bytes.length > LIMITS.fileBytes)
    throw new InputError("", `larger than the limit of ${LIMITS.fileBytes / 1e6} MB`);
  if (bytes.length === 0) throw new InputError("", "the file is empty");
  if (!isUtf8(bytes)) throw new InputError("", "not UTF-8 text. Save it again as UTF-8");
  return new TextDecoder().decode(bytes);
}

export async function readJson(path: string): Promise<unknown> {
  return parseJson(await readText(path));
}

/** `source` is a link, a file that holds a link, or a JSON file for `read`. */
export async function readLinkOr<Value>(
  source: string,
  read: (json: unknown) => Value,
): Promise<Claim | Value> {
  const text = isLink(source) ? source : await readText(source);
  return isLink(text) ? readLink(text) : read(parseJson(text));
}

export function readClaim(source: string): Promise<Claim & { tick?: number }> {
  return readLinkOr(source, readReplayFile);
}

export function saveReplay(path: string, replay: Replay): Promise<void> {
  return concerning(path, () => writeFile(path, writeReplayFile(replay)));
}
