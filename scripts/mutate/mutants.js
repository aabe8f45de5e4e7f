// Stryker's instrumenter writes every mutant into the source behind a switch. Only the sampled switches are kept.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { Instrumenter } from "@stryker-mutator/instrumenter";
import { build, defaultServerConditions } from "vite";

const SOURCE = fileURLToPath(new URL("../../packages/vehicles/src", import.meta.url));
const SILENT = { debug() {}, info() {}, warn: console.warn, isDebugEnabled: () => false };
const oneLine = (code) => code.replace(/\s+/g, " ").slice(0, 150);

/** `count` mutants, drawn evenly from the files whose paths begin with any of `folders`. */
export async function sampleMutants(folders, seed, count) {
  const sources = readdirSync(SOURCE, { recursive: true })
    .filter((path) => /^[^.]+\.ts$/.test(path) && folders.some((folder) => path.startsWith(folder)))
    .sort()
    .map((path) => ({
      name: join(SOURCE, path),
      content: readFileSync(join(SOURCE, path), "utf8"),
      mutate: true,
    }));
  if (sources.length === 0)
    throw new RangeError(`No source in packages/vehicles/src begins with ${folders}.`);
  const options = { plugins: null, excludedMutations: [], ignorers: [] };
  const { files, mutants } = await new Instrumenter(SILENT).instrument(sources, options);

  const described = mutants.map(({ id, fileName, location: { start, end }, replacement }) => {
    const lines = sources
      .find(({ name }) => name === fileName)
      .content.split("\n")
      .slice(start.line, end.line + 1);
    const original = lines.join("\n").slice(start.column, end.column - lines.at(-1).length || undefined);
    const path = relative(SOURCE, fileName);
    // A mutant's lot depends on what it is, so that an edit elsewhere leaves most of a seed's sample as it was.
    const lot = createHash("sha256")
      .update([seed, path, lines[0], start.column, original, replacement].join())
      .digest("hex");
    return {
      id,
      lot,
      place: `${path}:${start.line + 1}`,
      original: oneLine(original),
      replacement: oneLine(replacement),
    };
  });
  const sample = described.sort((a, b) => (a.lot < b.lot ? -1 : 1)).slice(0, count);
  return { files, mutants: sample.sort((a, b) => a.id - b.id), total: mutants.length };
}

/** The code of checks.ts and all that it imports, in which `isMutant(id)` switches each of `mutants` on. */
export async function bundleWith(files, mutants) {
  const kept = new Set(mutants.map(({ id }) => id));
  const withSwitches = (code) =>
    code
      .replace(/stryMutAct_\w+\("(\d+)"\)/g, (_, id) => (kept.has(id) ? `isMutant(${id})` : "false"))
      .replace(/stryCov_\w+\("[^)]*\)/g, "0");
  const instrumented = new Map(files.map(({ name, content }) => [name, withSwitches(content)]));
  const { output } = await build({
    configFile: false,
    logLevel: "error",
    plugins: [{ name: "mutants", enforce: "pre", load: (id) => instrumented.get(id) }],
    ssr: { noExternal: true, resolve: { conditions: ["hangtime-source", ...defaultServerConditions] } },
    build: {
      ssr: fileURLToPath(new URL("checks.ts", import.meta.url)),
      write: false,
      rolldownOptions: { output: { format: "cjs", codeSplitting: false } },
    },
  });
  return output[0].code;
}
