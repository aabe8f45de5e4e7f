import { spawnSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { beforeAll, describe, expect, test } from "vitest";
import releasedExports from "../released/exports.frozen.json" with { type: "json" };
import releasedSamples from "../released/samples.frozen.json" with { type: "json" };
import { readSamples } from "../samples.ts";
import { engines, pinned, SOURCES, useProject } from "./project.ts";
import { env, install, run } from "./shell.ts";

// The released manual's samples must go on running, whatever today's manual says.
const samples = [
  ...readSamples(),
  ...releasedSamples.map((each) => ({ ...each, name: `released-${each.name}` })),
];

describe.each(SOURCES)("the manual's samples, installed from %s", (source) => {
  const { project, inProject, bin } = useProject(source, "manual");
  const check = (...options) => {
    const files = [...samples.map(({ name }) => `${name}.ts`), "names.ts"];
    run(project, bin("tsc"), "--strict", "--target", "es2023", "--types", "node", ...options, ...files);
  };

  beforeAll(() => {
    install(
      project,
      "--allow-git=all",
      ...pinned("typescript", "@types/node", "fast-check", "vitest", "vite"),
      ...Object.entries(engines).map(([name, version]) => `${name}@${version}`),
    );
    for (const { name, code } of samples) writeFileSync(inProject(`${name}.ts`), code);
    writeFileSync(
      inProject("names.ts"),
      `import * as lib from "hangtime/vehicles";
        export const components: [lib.Transform, lib.Controls, lib.Airborne, lib.HoverProbes, lib.BikeStats] = [
          lib.createTransform(1), lib.createControls(1), lib.createAirborne(1), lib.createHoverProbes(1), lib.createBikeStats(1)];
        export const systems = [lib.LaunchSystem, lib.LandingSystem, lib.HoverSystem, lib.RoverDriveSystem];
        // @ts-expect-error The types are real, and have not decayed to any.
        export const misspelt: lib.BmxTuning = { gravty: 1 };`,
    );
    check("--module", "node16", "--outDir", "built");
  });

  test("can import all that the release exported", () => {
    const imports = Object.entries(releasedExports).map(
      ([entry, names]) => `export { ${names} } from "hangtime/${entry}";`,
    );
    expect(
      run(project, "node", "--input-type=module", "-e", `${imports.join("\n")} console.log("linked");`),
    ).toBe("linked\n");
  });

  test("type-check for a bundler too", () =>
    check("--module", "preserve", "--moduleResolution", "bundler", "--noEmit"));

  test("include the tutorial, and the laws under both runners", () => {
    expect(samples.map(({ name }) => name)).toEqual(
      expect.arrayContaining(["tutorial-1", "laws-1.test", "laws-2"]),
    );
  });

  describe.each([
    ["vitest", "vitest", () => [bin("vitest"), "run", "--reporter=verbose"]],
    ["node --test", "node:test", () => ["node", "--test", "--test-reporter=spec"]],
  ])("the laws under %s", (_, module, runner) => {
    const adapter = (name) =>
      `./built/${samples.find(({ code }) => code.includes(`const ${name} =`)).name}.js`;

    function runTests(body) {
      const imports = ["rapier2d", "rapier3d", "planck", "matter"].map(
        (name) => `import { ${name} } from "${adapter(name)}";`,
      );
      writeFileSync(
        inProject("host.test.js"),
        `import { test } from "${module}";
          import { bmxLaws, checkCase, engineLaws, skipLaw, testLaws } from "hangtime/laws";
          ${imports.join("\n")}
          const only = (start, laws) => laws.filter(({ name }) => name.startsWith(start));
          ${body}`,
      );
      const [command, ...args] = runner();
      const { status, stdout, stderr } = spawnSync(command, [...args, "host.test.js"], {
        cwd: project,
        env,
        encoding: "utf8",
      });
      return { status, output: stdout + stderr };
    }

    test("pass on each engine, and say what they skip and why", () => {
      const { status, output } = runTests(`
          for (const engine of [rapier2d(), rapier3d(), planck({ warmStarting: false }), matter()])
            testLaws(test, only("restore", engineLaws(engine)), { runs: 5 });
          testLaws(test, [skipLaw(bmxLaws()[0], "It has a motor.")]);`);
      expect(output).toMatch(/the adapter has no save.*It has a motor/s);
      expect(output).toMatch(/3 passed \| 2 skipped|pass 3\n.*skipped 2/s);
      expect(status).toBe(0);
    });

    test.each([
      ["an engine", 'only("flat", engineLaws(rapier3d()))', "engineLaws(rapier3d({ flags: 144 }))"],
      [
        "a vehicle",
        'only("the bike is never under", bmxLaws({ systems: { LandingSystem: [] } }))',
        "bmxLaws()",
      ],
    ])("write a page for %s, and print a line that fails until it is mended", (_, faulty, mended) => {
      rmSync(inProject("test-results"), { recursive: true, force: true });
      const { status, output } = runTests(`testLaws(test, ${faulty});`);
      const [breach, page, line] = [/At tick .*/, /(?<=See it: ).*\.html/, /checkCase\(laws.*;/].map(
        (part) => part.exec(output)?.[0],
      );
      expect(status).toBe(1);
      expect(page).toContain(join("test-results", "laws"));
      expect(readFileSync(page, "utf8")).toContain("data-poses");
      const repeat = (laws) => runTests(`const laws = ${laws}; test("the case", () => { ${line} });`);
      expect(repeat(faulty)).toEqual({ status: 1, output: expect.stringContaining(breach) });
      expect(repeat(mended).status).toBe(0);
    });
  });

  test("bundle the laws for a browser, with no module of Node's", async () => {
    writeFileSync(inProject("laws.js"), 'import * as laws from "hangtime/laws"; globalThis.laws = laws;');
    const { output } = await build({
      root: project,
      configFile: false,
      logLevel: "error",
      build: { write: false, rolldownOptions: { input: inProject("laws.js") } },
    });
    expect(output[0].moduleIds).toContainEqual(expect.stringMatching(/page.save\.js/));
    expect(output[0].moduleIds.filter((id) => /browser-external|^node:/.test(id))).toEqual([]);
  });

  test.each(samples)("$name runs", ({ name, prints }) => {
    const runner = name.endsWith(".test") ? [bin("vitest"), "run"] : ["node"];
    const output = run(project, ...runner, `built/${name}.js`);
    for (const lines of prints) expect(output).toContain(lines);
  });
});
