// Finds a link's body in text that has been through chat or mail. A fragment is `runFORMAT.LENGTH.BODY`, and the
// length tells a link that was cut short from one that was altered, and from a full stop typed after it.
import { hashText } from "hangtime/sim";
import { LIMITS } from "../core/limits.ts";
import { InputError } from "../formats/validate.ts";

export interface Fragment {
  format: number;
  /** The body, less its checksum. */
  content: string;
  /** The tick at which the viewer opens. */
  tick?: number;
}

/** What programs do to a link on its way, each with how it is undone. */
const REPAIRS: [RegExp, (...parts: string[]) => string][] = [
  // A redirector's percent-encoding, once or more.
  [/%(?:25){0,3}([0-7][0-9a-f])/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16))],
  // A mail program's soft line breaks and quoting.
  [/=\r?\n|^[> \t]+/gm, () => ""],
  // Wrapping, invisible break points, and Markdown's escapes.
  [/[\s\p{Cf}\\]|<wbr\/?>/gu, () => ""],
  [/&amp;/g, () => "&"],
  [/=3D/g, () => "="],
  // Markdown takes either for emphasis, and may write back the other.
  [/\*/g, () => "_"],
  [/[\u2010-\u2012\u2212]/g, () => "-"],
];

/** What an en dash and an em dash stood for. Programs differ, so the checksum decides. */
const DASHES = [
  ["-", "--"],
  ["--", "--"],
  ["--", "---"],
];

/** A message may show a link shortened, and then give the whole of it. */
const MOST_TRIED = 4;

export function writeFragment({ format, content, tick }: Fragment): string {
  const body = `${content}.${checksum(content)}`;
  return `#run${format}.${body.length.toString(36)}.${body}${tick === undefined ? "" : `&tick=${tick}`}`;
}

/** Whether text is meant as a link, whole or not. */
export function isLink(text: string): boolean {
  const beforeJson = repair(text.slice(0, LIMITS.fileBytes).split("{", 1)[0]);
  return /^<?(https?|file):\/\/|#run(\d|$)/.test(beforeJson);
}

/** The first whole link in some text. If there is none, it throws what is wrong with the first that there is. */
export function readFragment(text: string, formats: readonly number[]): Fragment {
  if (text.length > LIMITS.fileBytes)
    throw new InputError("link", `longer than the limit of ${LIMITS.fileBytes / 1e6} MB`);
  const readings = repair(text)
    .split("#run", 1 + MOST_TRIED)
    .slice(1)
    .flatMap((rest) => [
      ...new Set(DASHES.map(([en, em]) => rest.replaceAll("\u2013", en).replaceAll("\u2014", em))),
    ])
    .map((rest) => readAfterMark(rest, formats));
  const found = readings.find((reading) => typeof reading !== "string") ?? readings[0] ?? NO_RUN;
  if (typeof found === "string") throw new InputError("link", found);
  return found;
}

const NO_RUN = "incomplete: it ends before its run begins. Copy the whole of it";

/** Reads what follows `#run`, or says what is wrong with it. */
function readAfterMark(text: string, formats: readonly number[]): Fragment | string {
  const [head, version, length] = /^(\d{1,9})\.([0-9a-z]{1,9})\./.exec(text) ?? [];
  if (!head) return NO_RUN;
  const format = Number(version);
  if (!formats.includes(format)) return `this version reads format ${formats.join(" or ")}, not ${format}`;
  const end = head.length + Number.parseInt(length, 36);
  const missing = end - text.length;
  if (missing > 0)
    return `incomplete: its last ${missing === 1 ? "character is" : `${missing} characters are`} missing. Copy the whole of it`;
  const body = text.slice(head.length, end);
  const content = body.slice(0, body.lastIndexOf("."));
  if (body !== `${content}.${checksum(content)}`)
    return "damaged or incomplete: it does not match its checksum. Copy it again";
  const tick = /^&tick=(\d{1,7})/.exec(text.slice(end))?.[1];
  return { format, content, tick: tick === undefined ? undefined : Number(tick) };
}

function repair(text: string): string {
  return REPAIRS.reduce((mended, [damage, undo]) => mended.replace(damage, undo), text);
}

function checksum(content: string): string {
  return Number.parseInt(hashText(content).slice(0, 7), 16).toString(36);
}
