import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { InvalidArgumentError } from "commander";
import { PLAY_ADDRESS } from "hangtime/modes/internal";
import { concerning } from "./files.ts";
import { print, type Terminal } from "./terminal.ts";

export const DEFAULT_PORT = Number(new URL(PLAY_ADDRESS).port);

export function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError("Give a number from 0 (any free port) to 65535.");
  return Number(text);
}

/** The game is one file, so there is no folder to serve and no path to get wrong. */
export async function serveGame(port: number, { stdout }: Terminal): Promise<void> {
  const address = new URL(PLAY_ADDRESS);
  const page = await concerning("the built game", () =>
    readFile(new URL("../game/index.html", import.meta.url)),
  );
  const server = createServer((request, response) => {
    if (/^\/(index\.html)?(\?|$)/.test(request.url ?? ""))
      response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(page);
    else response.writeHead(404).end();
  });
  await concerning(`--port ${port}`, () => once(server.listen(port, address.hostname), "listening"));
  address.port = String((server.address() as AddressInfo).port);
  await print(stdout, `${address}\n`);
}
