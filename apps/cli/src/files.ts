import { createReadStream } from "node:fs";
import { writeFile } from "node:fs/promises";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import {
  type Claim,
  InputError,
  isLink,
  kindOfFile,
  LIMITS,
  parseJson,
  type Replay,
  readLink,
  readReplayFile,
  writeReplayFile,
} from "hangtime/modes";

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
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new InputError("", "not UTF-8 text. Save it again as UTF-8");
  }
}

function parseFile(text: string): unknown {
  const json = parseJson(text);
  if (!kindOfFile(json)) throw new InputError("", "not a Hangtime file: it is no course, scenario or replay");
  return json;
}

export async function readJson(path: string): Promise<unknown> {
  return parseFile(await readText(path));
}

/** `source` is a link, a file that holds a link, or a JSON file for `read`. */
export async function readLinkOr<Value>(
  source: string,
  read: (json: unknown) => Value,
): Promise<Claim | Value> {
  const text = isLink(source) ? source : await readText(source);
  return isLink(text) ? readLink(text) : read(parseFile(text));
}

export function readClaim(source: string): Promise<Claim & { tick?: number }> {
  return readLinkOr(source, readReplayFile);
}

export function saveReplay(path: string, replay: Replay): Promise<void> {
  return concerning(path, () => writeFile(path, writeReplayFile(replay)));
}
