import { hashText } from "hangtime/sim";

/** The little of Node that is used, since the package compiles without its types. */
interface NodeProcess {
  getBuiltinModule(id: "node:fs"): {
    mkdirSync(path: string, options: { recursive: true }): void;
    writeFileSync(path: string, text: string): void;
  };
  getBuiltinModule(id: "node:path"): { resolve(...parts: string[]): string };
}

/** Writes the page, and gives its path. A browser has no files, and gets undefined. */
export function savePage(folder: string, name: string, page: string): string | undefined {
  const { process } = globalThis as { process?: NodeProcess };
  if (!process?.getBuiltinModule) return undefined;
  const { mkdirSync, writeFileSync } = process.getBuiltinModule("node:fs");
  const words = name.toLowerCase().match(/[a-z0-9]+/g) ?? ["law"];
  // Laws of one name may be checked on several subjects at once, so the page's own hash tells them apart.
  const file = `${words.join("-").slice(0, 60)}-${hashText(page).slice(0, 8)}.html`;
  const path = process.getBuiltinModule("node:path").resolve(folder, file);
  mkdirSync(folder, { recursive: true });
  writeFileSync(path, page);
  return path;
}
