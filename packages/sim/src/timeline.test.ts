import fc from "fast-check";
import { expect, test } from "vitest";
import { createSimulation, createTimeline, recordedCommands, recordTick, seek, step } from "./index.ts";

/** Its one number depends on every input so far, and on their order. */
function createRecorded() {
  const total = new Uint32Array(1);
  const simulation = createSimulation({ components: [], blocks: [total] });
  const timeline = createTimeline(simulation);
  const advance = (_, command) => {
    total[0] = total[0] * 31 + command;
    step(simulation);
  };
  const play = (command) => {
    advance(simulation, command);
    recordTick(timeline, simulation, command);
  };
  return { total, timeline, play, goTo: (tick) => seek(timeline, simulation, tick, advance) };
}

const totalOf = (commands) => commands.reduce((sum, command) => (sum * 31 + command) >>> 0, 0);

test("after any rewinds, seeking to a tick gives the state that its inputs lead to", () => {
  const ticks = fc.oneof(fc.integer({ min: 1, max: 700 }), fc.constantFrom(1, 119, 120, 121, 240));
  const takes = fc.array(fc.record({ back: ticks, forward: ticks, command: fc.nat(999) }), { minLength: 1 });
  const holds = (script, share) => {
    const { total, timeline, play, goTo } = createRecorded();
    const kept = [];
    for (const { back, forward, command } of script) {
      kept.length = Math.max(0, kept.length - back);
      goTo(kept.length);
      for (let i = 0; i < forward; i++) play(kept[kept.push(command + i) - 1]);
    }
    const tick = Math.floor((share / 100) * kept.length);
    goTo(tick);
    expect(total[0]).toBe(totalOf(kept.slice(0, tick)));
    expect([...recordedCommands(timeline)]).toEqual(kept);
  };
  fc.assert(fc.property(takes, fc.nat(100), holds), { seed: 1 });
});

test("a long run keeps a bounded number of keyframes, and still seeks truly", () => {
  const { total, timeline, play, goTo } = createRecorded();
  const commands = Array.from({ length: 600_000 }, (_, i) => i % 97);
  commands.forEach(play);
  expect(timeline.keyframes.length).toBeLessThanOrEqual(1024);
  for (const tick of [0, 123_456, 599_999]) {
    goTo(tick);
    expect(total[0]).toBe(totalOf(commands.slice(0, tick)));
  }
});

test("a timeline is refused a start, or a tick, that would leave a gap in it", () => {
  const simulation = createSimulation({ components: [] });
  const timeline = createTimeline(simulation);
  step(simulation);
  expect(() => createTimeline(simulation)).toThrow(/before the first step/);
  step(simulation);
  expect(() => recordTick(timeline, simulation, 0)).toThrow(/Tick 1 was not recorded/);
});
