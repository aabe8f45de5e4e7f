// A link's content is `RULES.TICKS.FLAGS.HASH.SETUP.INPUTS`.
import { type BytesCoder, base58xmr, base64urlnopad, hex } from "@scure/base";
import { isCourseNamed } from "../formats/course.ts";
import { anyObject } from "../formats/schemas.ts";
import { InputError, validate } from "../formats/validate.ts";
import { readFragment, writeFragment } from "./link-text.ts";
import { packInputs, packJson, unpackInputs, unpacking, unpackJson } from "./packing.ts";
import type { Claim } from "./replay.ts";
import { readStoredSetup, resultSchema, rulesSchema } from "./stored.ts";

/** Where `hangtime play` serves the game by default. */
export const PLAY_ADDRESS = "http://127.0.0.1:4120/";

const FORMAT = 2;
/** How each format spells bytes. Format 2 has letters and digits only, which no chat program takes for markup. */
const ALPHABETS: Record<number, BytesCoder> = { 1: base64urlnopad, 2: base58xmr };

const [FINISHED, PRACTICE, FIRST_STORED_IN_FORMAT_1] = [1, 2, 4];
const CONTENT = /^([0-9a-z]+)\.([0-9a-z]+)\.(\d)\.([\w-]+)\.([\w-]+)\.([\w-]+)$/;

export interface LinkOptions {
  /** The address of any copy of the game. A fragment on it is replaced. */
  base?: string;
  /** The tick at which the viewer opens. */
  tick?: number;
}

export function writeLink(claim: Claim, { base = PLAY_ADDRESS, tick }: LinkOptions = {}): string {
  const { rules, result, practice, courseId, commands } = claim;
  const { course, ...options } = claim.setup;
  const { seats = 1 } = options;
  if (commands.length !== result.ticks * seats)
    throw new InputError(
      "inputs",
      `they last ${commands.length / seats} ticks, but the result says ${result.ticks}`,
    );
  const alphabet = ALPHABETS[FORMAT];
  const content = [
    rules.toString(36),
    result.ticks.toString(36),
    (result.finished ? FINISHED : 0) |
      (practice ? PRACTICE : 0) |
      (claim.format === 1 ? FIRST_STORED_IN_FORMAT_1 : 0),
    alphabet.encode(hex.decode(result.hash)),
    packJson({ course: isCourseNamed(course, courseId) ? courseId : course, ...options }, alphabet),
    packInputs(commands, seats, alphabet),
  ].join(".");
  return base.split("#")[0] + writeFragment({ format: FORMAT, content, tick });
}

/** Reads a link on any host. Text around it is ignored, and what chat and mail programs do to it is undone. */
export function readLink(text: string): Claim & { tick?: number } {
  const { format, content, tick } = readFragment(text, Object.keys(ALPHABETS).map(Number));
  const alphabet = ALPHABETS[format];
  const parts = CONTENT.exec(content);
  if (!parts) throw new InputError("link", "damaged: it does not have the parts of a run");
  const [, rulesText, ticks, flags, hash, setup, inputs] = parts;
  const has = (flag: number): boolean => (Number(flags) & flag) > 0;
  const rules = validate(rulesSchema, Number.parseInt(rulesText, 36), "rules");
  const claimed = {
    ticks: Number.parseInt(ticks, 36),
    finished: has(FINISHED),
    hash: unpacking("link", () => hex.encode(alphabet.decode(hash))),
  };
  const result = validate(resultSchema, claimed, "result");
  const stored = validate(anyObject, unpackJson(setup, "link", alphabet), "link");
  const spec = readStoredSetup(stored, rules, result.ticks);
  return {
    ...spec,
    ...((format === 1 || has(FIRST_STORED_IN_FORMAT_1)) && { format: 1 }),
    rules,
    result,
    practice: has(PRACTICE) || undefined,
    commands: unpackInputs(inputs, result.ticks, spec.setup.seats ?? 1, alphabet),
    tick,
  };
}
