// Measures how many faults in packages/vehicles the laws catch. See docs/vehicle-laws.md.
import { parseArgs } from "node:util";
import { bundleWith, sampleMutants } from "./mutants.js";
import { createTrialRunner } from "./trial.js";

const { values } = parseArgs({
  options: {
    seed: { type: "string", default: "1" },
    count: { type: "string", default: "300" },
    folder: { type: "string", multiple: true, default: [""] },
    excluded: { type: "boolean", default: false },
  },
});
const [seed, count] = [values.seed, values.count].map(Number);
if (!(Number.isInteger(seed) && Number.isInteger(count) && count > 0))
  throw new RangeError("Give whole numbers, as in: npm run mutate -- --seed 7 --count 300 --folder hover");

const { files, mutants, total } = await sampleMutants(values.folder, seed, count);
console.log(`Seed ${seed}: ${mutants.length} of ${total} mutants.`);
const judge = createTrialRunner(await bundleWith(files, mutants));

const outcomes = { caught: [], hung: [], survived: [], same: [], unreached: [] };
for (const mutant of mutants) {
  const outcome = judge(mutant.id);
  outcomes[outcome].push(mutant);
  if (outcome === "survived" || (values.excluded && ["same", "unreached"].includes(outcome)))
    console.log(`${outcome} ${mutant.place}\n    ${mutant.original}\n  → ${mutant.replacement}`);
}

const { caught, hung, survived, same, unreached } = outcomes;
const found = caught.length + hung.length;
const changing = found + survived.length;
const { user, system } = process.cpuUsage();
console.log(`
${changing} change a ride. The laws catch ${found}, or ${((100 * found) / changing).toFixed(1)}%, of which ${hung.length} by never ending.
Excluded: ${same.length} that rides run and come out the same, and ${unreached.length} that no ride reaches.
${Math.round((user + system) / 1e6)} s of CPU.`);
