// Installs a fresh copy of the project outside the checkout, and uses it as a stranger would.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import releasedExports from "./released/exports.frozen.json" with { type: "json" };
import releasedSamples from "./released/samples.frozen.json" with { type: "json" };
import { readSamples } from "./samples.ts";

const scratch = mkdtempSync(join(tmpdir(), "hangtime-package-"));
const clone = join(scratch, "clone");
// The engines that the manual has adapters for.
const engines = JSON.parse(readFileSync("packages/laws/package.json", "utf8")).devDependencies;
// The released manual's samples must go on running, whatever today's manual says.
const samples = [
  ...readSamples(),
  ...releasedSamples.map((each) => ({ ...each, name: `released-${each.name}` })),
];

// A stranger's shell has none of the settings that npm, pnpm and vitest pass to our scripts.
const OURS =
  /^(p?npm_(package|lifecycle|command|execpath|config_(user_agent|verify|local_prefix|loglevel))|VITEST|NODE_(PATH|ENV))/i;
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OURS.test(name))),
  BROWSER: "none",
  NO_COLOR: "1",
};

function run(cwd, command, ...args) {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: "utf8" });
  if (status !== 0) throw new Error(`${command} ${args.join(" ")} exited ${status}\n${stdout}${stderr}`);
  return stdout;
}

const install = (cwd, ...packages) => run(cwd, "npm", "install", "--no-audit", "--no-fund", ...packages);

/** Starts a server for the length of a test, and returns the page at the address that it prints. */
async function pageServedBy(cwd, command, ...args) {
  const server = spawn(command, args, { cwd, env, detached: true, stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(async () => {
    if (server.exitCode === null) await Promise.all([once(server, "exit"), process.kill(-server.pid)]);
  });
  for await (const output of server.stdout.iterator({ destroyOnReturn: false })) {
    const address = /http:\/\/(localhost|127\.0\.0\.1):\d+\//.exec(output)?.[0];
    if (address) return (await fetch(address)).text();
  }
  throw new Error(`${command} printed no address.`);
}

beforeAll(() => {
  const files = run(".", "git", "ls-files", "--cached", "--others", "--exclude-standard").trim().split("\n");
  for (const file of files.filter(existsSync)) cpSync(file, join(clone, file));
  run(clone, "git", "init");
  run(clone, "git", "add", ".");
  run(
    clone,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "--no-gpg-sign",
    "-m",
    "Copy",
  );
});

afterAll(() => rmSync(scratch, { recursive: true }));

describe.each([
  ["a tarball", () => [join(clone, JSON.parse(run(clone, "npm", "pack", "--json"))[0].filename)]],
  ["a git URL", () => ["--allow-git=all", `git+${pathToFileURL(clone)}`]],
])("installed from %s", (source, locate) => {
  const project = join(scratch, source.replaceAll(" ", "-"));
  const inProject = (...path) => join(project, ...path);
  const bin = (name) => inProject("node_modules/.bin", name);
  const hangtime = (...args) => run(project, bin("hangtime"), ...args);

  beforeAll(() => {
    mkdirSync(project);
    writeFileSync(inProject("package.json"), '{ "type": "module" }');
    install(project, ...locate());
  });

  test("it imports with no fast-check, Pixi or other engine, printing nothing and adding no global", () => {
    expect(
      ["fast-check", "pixi.js", ...Object.keys(engines)].filter((name) =>
        existsSync(inProject("node_modules", name)),
      ),
    ).toEqual([]);
    const script = `await import("bitecs"); // It adds two symbols of its own.
      const before = Reflect.ownKeys(globalThis);
      for (const name of ["vehicles", "sim", "modes"]) await import("hangtime/" + name);
      console.log(Reflect.ownKeys(globalThis).filter((key) => !before.includes(key)));`;
    expect(run(project, "node", "--input-type=module", "-e", script)).toBe("[]\n");
  });

  test("the bin lists courses and finishes each", () => {
    const courses = hangtime("courses").trim().split("\n");
    expect(courses.length).toBeGreaterThanOrEqual(3);
    for (const line of courses) {
      writeFileSync(
        inProject("ride.json"),
        JSON.stringify({ course: JSON.parse(line).id, inputs: "autopilot" }),
      );
      expect(JSON.parse(hangtime("run", "ride.json", "--quiet"))).toMatchObject({
        event: "end",
        finished: true,
      });
    }
  });

  test("the bin exits 2 on bad input", () => {
    expect(() => hangtime("run", "package.json")).toThrow(/exited 2\n.*package.json: not a Hangtime file/);
  });

  test("the bin keeps its exit code and its recording when its reader stops early, and names a full disk", () => {
    const shell = (line) => run(project, "bash", "-c", `hangtime() { ${bin("hangtime")} "$@"; }; ${line}`);
    writeFileSync(inProject("long.json"), '{ "course": "first-air", "inputs": "autopilot" }');
    shell("hangtime run long.json --trace --record true.json | head -1");
    const replay = JSON.parse(readFileSync(inProject("true.json"), "utf8"));
    writeFileSync(inProject("false.json"), JSON.stringify({ ...replay, splits: [] }));
    expect(shell("hangtime verify true.json true.json false.json | true; echo $PIPESTATUS")).toBe("1\n");
    expect(shell("hangtime courses 2>&1 >/dev/full; echo $?")).toMatch(/^hangtime: .*no space left.*\n2\n$/);
  });

  test("the bin serves the game, which ships with the licences of what is in it", async () => {
    const shipped = (name) => readFileSync(inProject("node_modules/hangtime/dist/game", name), "utf8");
    const page = await pageServedBy(project, bin("hangtime"), "play", "--port", "0");
    expect(page === shipped("index.html") && page.includes("<title>Hangtime")).toBe(true);
    for (const name of ["pixi.js", "bitecs", "valibot"])
      expect(shipped("THIRD-PARTY-LICENSES.md")).toContain(`## ${name} `);
  });

  async function bundleBmx() {
    const names = "createBmxComponents, createBmxContext, createBmxSystems, spawnBmx, placeBmx, sampleGround";
    writeFileSync(
      inProject("bmx.js"),
      `import { ${names} } from "hangtime/vehicles"; globalThis.bmx = [${names}];`,
    );
    const { output } = await build({
      root: project,
      configFile: false,
      logLevel: "error",
      build: { write: false, rolldownOptions: { input: inProject("bmx.js"), external: ["bitecs"] } },
    });
    return output[0].code;
  }

  test("a bundle of the BMX systems has no other vehicle and no set piece, and is no larger than the manual says", async () => {
    const code = await bundleBmx();
    expect(code).toContain("landingTolerance");
    expect(code).not.toMatch(/hoverSpring|hopSpeed|a kind of set piece/);
    expect(gzipSync(code).length).toBeLessThanOrEqual(7500);
  });

  // The target is missed: tricks are switched on by stats, so no bundler can leave them out.
  test.fails("a bundle of the BMX systems meets its target of 6 kB gzipped, bitecs aside", async () => {
    expect(gzipSync(await bundleBmx()).length).toBeLessThanOrEqual(6000);
  });

  describe("the manual's samples", () => {
    const check = (...options) => {
      const files = [...samples.map(({ name }) => `${name}.ts`), "names.ts"];
      run(project, bin("tsc"), "--strict", "--target", "es2023", "--types", "node", ...options, ...files);
    };

    beforeAll(() => {
      const tools = ["typescript", "@types/node", "fast-check", "vitest", "vite"];
      install(
        project,
        "--allow-git=all",
        ...tools.map((name) => `${name}@${manifest.devDependencies[name]}`),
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
});

test("Yarn installs it from git, built", () => {
  const project = join(scratch, "yarn");
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  const registry = run(project, "npm", "config", "get", "registry").trim();
  const yarn = ["npx", "--yes", "yarn@1.22.22", "add", "--cache-folder", join(scratch, "yarn-cache")];
  run(project, "env", `YARN_REGISTRY=${registry}`, ...yarn, "bitecs@0.4", `git+${pathToFileURL(clone)}`);
  const script = 'console.log((await import("hangtime/modes")).MODES.length)';
  expect(run(project, "node", "--input-type=module", "-e", script)).toBe("3\n");
  expect(run(project, "node_modules/.bin/hangtime", "courses")).toContain("first-air");
});

test("a clone made as Git for Windows makes it has no CRLF", () => {
  run(scratch, "git", "clone", "--config", "core.autocrlf=true", clone, "windows");
  const endings = run(join(scratch, "windows"), "git", "ls-files", "--eol");
  expect(endings).toContain("w/lf");
  expect(endings).not.toContain("w/crlf");
});

test("in a fresh clone, npm install is followed by npm test, npm start and npm run example", async () => {
  const fresh = join(scratch, "fresh");
  run(scratch, "git", "clone", clone, fresh);
  install(fresh);
  expect(run(fresh, "npm", "test", "--", "apps/example")).toMatch(/Tests +\d+ passed/);
  expect(await pageServedBy(fresh, "npm", "start")).toContain("<title>Hangtime");
  expect(await pageServedBy(fresh, "npm", "run", "example")).toContain("<title>Lantern Run");
  expect(run(fresh, "git", "status", "--porcelain")).toBe("");
});
