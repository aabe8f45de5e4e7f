// Stored data must open whole in every later release. format-1.json was written once, and is never renewed.
import { describe, expect, test } from "vitest";
import { placementOnTrack, readCourse, readLink, readReplayFile } from "../index.ts";
import { toHeldInputs } from "../internal.ts";
import stored from "./format-1.json";

describe.each(stored)("format 1, $setup.course.mode", ({ setup, file, packedInputs, link, lastPlace }) => {
  test("the course opens", () => {
    expect(readCourse(setup.course).course).toEqual(setup.course);
  });

  test("the replay opens, with listed or packed inputs", () => {
    for (const inputs of [file.inputs, packedInputs]) {
      const replay = readReplayFile({ ...file, inputs });
      expect([replay.setup, replay.result, replay.splits]).toEqual([setup, file.result, file.splits]);
      expect(toHeldInputs(replay.commands)).toEqual(file.inputs);
      expect(placementOnTrack(replay.track, Infinity)).toMatchObject(lastPlace);
    }
  });

  test("the link opens", () => {
    const claim = readLink(link);
    expect([claim.setup, claim.result, toHeldInputs(claim.commands)]).toEqual([
      setup,
      file.result,
      file.inputs,
    ]);
  });
});
