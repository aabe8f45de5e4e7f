// A link's fragment is `run1.LENGTH.BODY`, and BODY is `RULES.TICKS.FLAGS.HASH.SETUP.INPUTS.CHECKSUM`.
// The length tells a link that was cut short from one that was altered, and from a full stop typed after it.
import { base64urlnopad, hex } from "@scure/base";
import { hashText } from "hangtime/sim";
import { LIMITS } from "../core/limits.ts";
import { isCourseNamed } from "../formats/scenario.ts";
import { anyObject } from "../formats/schemas.ts";
import { InputError, validate } from "../formats/validate.ts";
import { resultSchema, rulesSchema } from "./file.ts";
import { packInputs, packJson, unpackInputs, unpackJson } from "./packing.ts";
import { type Claim, readStoredSetup } from "./replay.ts";

/** Where `hangtime play` serves the game by default. */
export const PLAY_ADDRESS = "http://127.0.0.1:4120/";

const [FINISHED, PRACTICE] = [1, 2];
const BODY = /^([0-9a-z]+)\.([0-9a-z]+)\.(\d)\.([\w-]{10}[AEIMQUYcgkosw048])\.([\w-]+)\.([\w-]+)\.\w+$/;

export interface LinkOptions {
  /** The address of any copy of the game. A fragment on it is replaced. */
  base?: string;
  /** The tick at which the viewer opens. */
  tick?: number;
}

export function writeLink(claim: Claim, { base = PLAY_ADDRESS, tick }: LinkOptions = {}): string {
  const { rules, result, practice, courseId, commands } = claim;
  if (commands.length !== result.ticks)
    throw new InputError("inputs", `they last ${commands.length} ticks, but the result says ${result.ticks}`);
  const { course, ...options } = claim.setup;
  const content = [
    rules.toString(36),
    result.ticks.toString(36),
    (result.finished ? FINISHED : 0) | (practice ? PRACTICE : 0),
    base64urlnopad.encode(hex.decode(result.hash)),
    packJson({ course: isCourseNamed(course, courseId) ? courseId : course, ...options }),
    packInputs(commands),
  ].join(".");
  const body = `${content}.${checksum(content)}`;
  return `${base.split("#")[0]}#run1.${body.length.toString(36)}.${body}${tick === undefined ? "" : `&tick=${tick}`}`;
}

/** Whether text is meant as a link, whole or not. */
export function isLink(text: string): boolean {
  return /^\s*<?(https?|file):\/\//.test(text) || /^[^{]*#run(\d|\s*$)/.test(text);
}

/** Reads a link on any host. White space in it, as from a mail program's wrapping, and text around it are ignored. */
export function readLink(text: string): Claim & { tick?: number } {
  if (text.length > LIMITS.fileBytes)
    throw new InputError("link", `longer than the limit of ${LIMITS.fileBytes / 1e6} MB`);
  const joined = text.replace(/\s+/g, "");
  const [head, format, length] = /#run(\d{1,9})\.([0-9a-z]{1,9})\./.exec(joined) ?? [];
  if (!head) throw new InputError("link", "incomplete: it ends before its run begins. Copy the whole of it");
  if (format !== "1") throw new InputError("link", `this version reads format 1, not ${format}`);
  const rest = joined.slice(joined.indexOf(head) + head.length);
  const size = Number.parseInt(length, 36);
  if (rest.length < size)
    throw new InputError(
      "link",
      `incomplete: its last ${size - rest.length} characters are missing. Copy the whole of it`,
    );

  const body = rest.slice(0, size);
  const content = body.slice(0, body.lastIndexOf("."));
  const parts = body === `${content}.${checksum(content)}` ? BODY.exec(body) : null;
  if (!parts)
    throw new InputError("link", "damaged or incomplete: it does not match its checksum. Copy it again");

  const [, rulesText, ticks, flags, hash, setup, inputs] = parts;
  const rules = validate(rulesSchema, Number.parseInt(rulesText, 36), "rules");
  const claimed = {
    ticks: Number.parseInt(ticks, 36),
    finished: (Number(flags) & FINISHED) > 0,
    hash: hex.encode(base64urlnopad.decode(hash)),
  };
  const result = validate(resultSchema, claimed, "result");
  const tick = /^&tick=(\d{1,7})/.exec(rest.slice(size))?.[1];
  return {
    ...readStoredSetup(validate(anyObject, unpackJson(setup, "link"), "link"), rules),
    rules,
    result,
    practice: (Number(flags) & PRACTICE) > 0 || undefined,
    commands: unpackInputs(inputs, result.ticks),
    tick: tick === undefined ? undefined : Number(tick),
  };
}

/** Letters and digits only: chat programs drop a dash or an underscore from the end of a link. */
function checksum(content: string): string {
  return Number.parseInt(hashText(content).slice(0, 7), 16).toString(36);
}
