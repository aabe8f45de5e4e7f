import { expect, test, vi } from "vitest";
import { isLocal } from "./share.ts";

// Pixi reads this as it loads, and Node 20 has none.
vi.hoisted(() => vi.stubGlobal("navigator", { userAgent: "" }));

test.each([
  ["file:///home/me/hangtime.html", true],
  ["content://downloads/7", true],
  ["http://localhost:4120/", true],
  ["http://game.localhost/", true],
  ["http://127.0.0.1:4120/", true],
  ["http://127.8.9.1/", true],
  ["http://0.0.0.0:8000/", true],
  ["http://[::1]:4120/", true],
  ["http://192.168.1.20:4120/", false],
  ["https://localhost.example/", false],
  ["https://127.0.0.1.example/", false],
  ["https://games.example/hangtime/", false],
])("%s works on this computer alone: %s", (address, expected) => {
  expect(isLocal(new URL(address))).toBe(expected);
});
