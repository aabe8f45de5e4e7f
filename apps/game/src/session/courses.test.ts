import { expect, test, vi } from "vitest";
import { VIEWS } from "../modes/views.ts";
import { courseAfter, endlessCourse, listedCourses, seededCourse, teaches } from "./courses.ts";

// Pixi reads this as it loads, and Node 20 has none.
vi.hoisted(() => vi.stubGlobal("navigator", { userAgent: "" }));

const [bmxView, roverView] = VIEWS;

test("the three worlds come first and Classic last, and Next course goes through them all in that order", () => {
  const listed = listedCourses(bmxView);
  expect([...new Set(listed.map(({ set }) => set))]).toEqual(["Canyon", "Harbour", "Glacier", "Classic"]);
  const ids = listed.map(({ id }) => id);
  expect(ids.map((id) => courseAfter(bmxView, id)?.id)).toEqual([...ids.slice(1), undefined]);
  expect([ids[0], ids.length]).toEqual(["lift-off", bmxView.mode.courses.length]);
});

test("the Moon's routes come before the classic ones, and each has a thumbnail of its own", () => {
  const listed = listedCourses(roverView);
  expect([...new Set(listed.map(({ set }) => set))]).toEqual(["Moon", "Classic"]);
  expect(new Set(listed.map(({ course }) => JSON.stringify(roverView.preview(course)))).size).toBe(
    listed.length,
  );
});

test("the first course of each tune teaches, and a home-made one does not", () => {
  const { mode } = bmxView;
  const lessons = mode.courses.filter(({ id, course }) => teaches({ mode, courseId: id, setup: { course } }));
  expect(lessons.map(({ id }) => id)).toEqual(["first-air", "lift-off"]);
  expect(teaches({ mode, setup: { course: lessons[1].course } })).toBe(false);
});

test("seeds are made in the featured tune, and the standing endless ride never moves", () => {
  expect(VIEWS.map((view) => seededCourse(view, 7).id)).toEqual(["bmx-air-7", "rover-air-7", "hover-air-7"]);
  expect(VIEWS.map((view) => endlessCourse(view)?.id)).toEqual(["bmx-endless-0", undefined, undefined]);
});

test("no two thumbnails are alike, and the air courses' show gaps, decks, loops and each world's colours", () => {
  const listed = listedCourses(bmxView);
  const previews = listed.map(({ course }) => bmxView.preview(course));
  expect(new Set(previews.map(({ land }) => JSON.stringify(land))).size).toBe(listed.length);
  for (const [i, { course }] of listed.entries()) {
    const { land, hoops, colours } = previews[i];
    if (course.loops) expect(hoops, course.name).not.toEqual([]);
    const inGap = ({ x }) => course.gaps?.some(([from, to]) => x > from + 1 && x < to - 1);
    expect(land.flat().filter(inGap)).toEqual([]);
    const elsewhere = previews.filter((_, other) => listed[other].set !== listed[i].set);
    expect(elsewhere.map((each) => each.colours)).not.toContainEqual(colours);
  }
  expect(previews.some(({ land }) => land.length > 1)).toBe(true);
  expect(previews.some(({ lines }) => lines.some((line) => line[0].x < line[1].x))).toBe(true);
});
