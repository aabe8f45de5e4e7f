import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import manifest from "../../../package.json" with { type: "json" };
import { engineLaws } from "../../index.ts";
import { toy } from "../toy.test-helper.ts";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const manual = read("../../../../../docs/engines.md");

test.each(["rapier2d", "rapier3d", "planck", "matter"])(
  "the manual shows the %s adapter that is tested",
  (name) => {
    expect(manual).toContain(`\`\`\`ts\n${read(`${name}.test-helper.ts`)}\`\`\``);
  },
);

test("the manual names each law, and the version of each engine", () => {
  for (const { name } of engineLaws(toy(2))) expect(manual).toContain(`| ${name} `);
  for (const name of ["@dimforge/rapier2d-compat", "@dimforge/rapier3d-compat", "planck", "matter-js"])
    expect(manual).toContain(`\`${name}\` ${manifest.devDependencies[name]}`);
});
