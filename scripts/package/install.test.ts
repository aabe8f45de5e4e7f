import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { describe, expect, test } from "vitest";
import { clone, engines, pageServedBy, SOURCES, useProject } from "./project.ts";
import { run } from "./shell.ts";

describe.each(SOURCES)("installed from %s", (source) => {
  const { project, inProject, bin } = useProject(source, "install");
  const hangtime = (...args) => run(project, bin("hangtime"), ...args);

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
    const manual = readFileSync(join(clone, "docs/systems.md"), "utf8");
    const [, stated] = manual.match(/BMX systems alone is\s+under\s+([\d.]+)\s+kB/);
    const kilobytes = gzipSync(code).length / 1000;
    expect(kilobytes).toBeLessThan(Number(stated));
    expect(kilobytes, "The manual's figure is out of date").toBeGreaterThan(stated - 0.5);
  });

  // The target is missed: tricks are switched on by stats, and endless ground by an option, so no bundler leaves them out.
  test.fails("a bundle of the BMX systems meets its target of 6 kB gzipped, bitecs aside", async () => {
    expect(gzipSync(await bundleBmx()).length).toBeLessThanOrEqual(6000);
  });
});
