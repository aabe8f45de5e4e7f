import { InvalidArgumentError } from "commander";
import { type LinkOptions, writeLink } from "hangtime/modes";
import { concerning, readClaim } from "./files.ts";
import { print, type Terminal } from "./terminal.ts";

export function parseUrl(text: string): string {
  if (!URL.canParse(text))
    throw new InvalidArgumentError("Give a whole address, such as https://example.com/hangtime/.");
  return new URL(text).href;
}

export function printLink(source: string, { base }: LinkOptions, { stdout }: Terminal): Promise<void> {
  return concerning(source, async () => {
    const claim = await readClaim(source);
    await print(stdout, `${writeLink(claim, { base, tick: claim.tick })}\n`);
  });
}
