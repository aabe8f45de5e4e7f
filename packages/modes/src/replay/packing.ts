import { base64urlnopad } from "@scure/base";
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { LIMITS } from "../core/limits.ts";
import { InputError } from "../formats/validate.ts";
import { packCommands, unpackCommands } from "./input-coding.ts";

/** Text that most scenarios hold, so that a link need not spell it out. It is part of the stored formats. */
const DICTIONARY = strToU8(
  '{"course":{"mode":"rover","length":,"halfWidth":,"cans":[[,"craters":[[,"boulders":[[' +
    '{"course":{"mode":"hover","laps":3,"waves":[{"length":,"amplitude":,"speed":,"direction":,"gates":[{"x":,"z":,"heading":,"width":' +
    '{"course":{"mode":"bmx","name":"","ground":[[0,0],[]],"checkpoints":[],"finish":,"stats":{"start":{"x":' +
    '"bike":"cruiser""bike":"stunt""bike":"scout""bike":"sparrow","rivals":false}","bike":"racer","rivals":true}{"course":"',
);

/** Fed this much at a time, inflating can overshoot the limit by only about a megabyte. */
const SIP = 1024;

/** A JSON value as URL-safe text. */
export function packJson(value: unknown): string {
  return base64urlnopad.encode(
    deflateSync(strToU8(JSON.stringify(value)), { level: 9, dictionary: DICTIONARY }),
  );
}

export function unpackJson(text: string, field: string): unknown {
  return unpacking(field, () => {
    const bytes = base64urlnopad.decode(text);
    const parts: Uint8Array[] = [];
    let size = 0;
    const inflate = new Inflate({ dictionary: DICTIONARY }, (part) => {
      size += part.length;
      if (size > LIMITS.fileBytes)
        throw new RangeError(`it unpacks to more than ${LIMITS.fileBytes / 1e6} MB`);
      parts.push(part);
    });
    for (let at = 0; at < bytes.length; at += SIP)
      inflate.push(bytes.subarray(at, at + SIP), at + SIP >= bytes.length);
    const whole = new Uint8Array(size);
    parts.reduce((at, part) => {
      whole.set(part, at);
      return at + part.length;
    }, 0);
    return JSON.parse(strFromU8(whole));
  });
}

export function packInputs(commands: Uint32Array): string {
  return base64urlnopad.encode(packCommands(commands));
}

export function unpackInputs(text: string, ticks: number): Uint32Array {
  return unpacking("inputs", () => unpackCommands(base64urlnopad.decode(text), ticks));
}

function unpacking<Value>(field: string, unpack: () => Value): Value {
  try {
    return unpack();
  } catch (error) {
    throw new InputError(field, `cannot be unpacked: ${(error as Error).message}`);
  }
}
