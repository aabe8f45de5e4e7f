// What a leak would show in: the heap, GPU buffers and textures, listeners and DOM nodes.
import { expect } from "@playwright/test";
import { stopDrawing } from "./game.ts";

/** Runs in the page. */
function countBuffers() {
  const gl = WebGL2RenderingContext.prototype;
  const live = new Set();
  window.liveBuffers = live;
  for (const kind of ["Buffer", "Texture", "Framebuffer", "Renderbuffer", "VertexArray"]) {
    const [create, remove] = [gl[`create${kind}`], gl[`delete${kind}`]];
    gl[`create${kind}`] = function () {
      const buffer = create.call(this);
      live.add(buffer);
      return buffer;
    };
    gl[`delete${kind}`] = function (buffer) {
      live.delete(buffer);
      remove.call(this, buffer);
    };
  }
}

/** Call before opening the game. The result takes a reading. */
export async function attachMeters(page) {
  await page.addInitScript(countBuffers);
  await page.addInitScript(stopDrawing);
  const session = await page.context().newCDPSession(page);
  return async () => {
    // Each note has a listener until it ends, which it does by the real clock.
    await page.waitForTimeout(1500);
    // The second collection frees what the first one's finalisers let go of.
    for (let i = 0; i < 2; i++) await session.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
    const { jsEventListeners, nodes } = await session.send("Memory.getDOMCounters");
    const buffers = await page.evaluate(() => window.liveBuffers.size);
    return { megabytes: (usedSize + backingStorageSize) / 1e6, listeners: jsEventListeners, nodes, buffers };
  };
}

/** The slack is for compiled code and caches, which go on warming up, and for whatever happens to be in view. */
export function expectLevel(before, after) {
  const growth = Object.fromEntries(Object.keys(before).map((name) => [name, after[name] - before[name]]));
  const slack = { megabytes: 2, listeners: 15, nodes: 100, buffers: 8 };
  expect(
    Object.keys(slack).filter((name) => !(growth[name] <= slack[name])),
    JSON.stringify({ before, after }),
  ).toEqual([]);
}

/** Gives a way to time anything by the work that it costs the page's own thread, however busy the machine is (ms). */
export async function attachStopwatch(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const read = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value;
  return async (act) => {
    const before = await read();
    await act();
    return Math.round(1000 * ((await read()) - before));
  };
}
