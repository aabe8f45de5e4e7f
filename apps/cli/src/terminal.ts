import type { Writable } from "node:stream";
import { InputError } from "hangtime/modes";

/** Results go to `stdout`; progress and errors go to `stderr`. */
export interface Terminal {
  stdout: Writable;
  stderr: Writable & { isTTY?: boolean };
}

export const EXIT = { holds: 0, doesNotHold: 1, badInput: 2 } as const;

/**
 * Waits for a slow reader, so that a long trace does not pile up in memory. Resolves to false if the reader has
 * gone, as `head` does, which is no fault and must not change the outcome.
 */
export function print(stream: Writable, text: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    stream.write(text, (error?: NodeJS.ErrnoException | null) => {
      if (error && error.code !== "EPIPE") reject(new InputError("standard output", error.message));
      else resolve(!error);
    });
  });
}

export function jsonLine(value: object): string {
  return `${JSON.stringify(value)}\n`;
}

/** As `jsonLine`, for a value that holds a user's text. JSON leaves some control characters as they are. */
export function quotingLine(value: object): string {
  return `${asText(JSON.stringify(value))}\n`;
}

export function complain({ stderr }: Terminal, message: string): void {
  stderr.write(`hangtime: ${asText(message)}\n`);
}

/** One line that rewrites itself. It shows only on a terminal, so logs stay clean. */
export function createProgress({ stderr }: Terminal): { show(text: string): void; clear(): void } {
  let shown = "";
  function show(text: string): void {
    if (stderr.isTTY && text !== shown) stderr.write(`\r\u001b[K${text}`);
    shown = text;
  }
  return { show, clear: () => show("") };
}

/** Spells out control characters, so that a user's text cannot drive the terminal. */
export function asText(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}]/gu,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
