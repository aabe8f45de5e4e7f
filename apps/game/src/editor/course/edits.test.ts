import { expect, test } from "vitest";
import { addPart, deletePart, movePart } from "./edits.ts";
import { fieldsOf } from "./fields.ts";
import { placeOf } from "./parts.ts";

// biome-ignore format: the lists read better on one line
const course = {
  mode: "bmx", ground: [[0, 0], [1000, 0], [1500, -100, 0], [2000, 100], [3000, 100]], checkpoints: [600], finish: 2900,
  gaps: [[700, 900]], mud: [[300, 400]], walls: [[2500, 80]], loops: [[2700, 90]], rings: [[800, 100, 46]], winds: [[100, 500, 0, 200]],
  decks: [{ points: [[1200, 10], [1400, 10], [1600, 10]], pads: [[1450, 1550]] }],
};
const part = (kind, index = 0, deck = undefined) => ({ kind, index, deck });
const type = (kind, label, value) =>
  fieldsOf(course, part(kind))
    .find((field) => field.label === label)
    .set(value);

// biome-ignore format: a line for each
test.each([
  ["Mud cannot overlap a gap.", movePart(course, part("mud"), { x: 720, y: 0 }), { mud: [[600, 700]] }],
  ["A checkpoint cannot be in a gap.", movePart(course, part("gaps"), { x: 500, y: 0 }, 1), { gaps: [[601, 900]] }],
  ["A checkpoint cannot be in a gap.", movePart(course, part("checkpoint"), { x: 800, y: 0 }), { checkpoints: [699] }],
  ["The start cannot be in a wall.", type("walls", "Distance", -5), { walls: [[1, 80]] }],
  ["A deck must stay above the ground.", movePart(course, part("point", 2), { x: 1500, y: 300 }), { ground: course.ground.with(2, [1500, -13, 0]) }],
  ["A boost pad must stay within its deck.", movePart(course, part("point", 2, 0), { x: 1500, y: 10 }), { decks: [{ points: [[1200, 10], [1400, 10], [1550, 10]] }] }],
  ["A deck must stay above a wall.", movePart(course, part("walls"), { x: 1210, y: 0 }), { walls: [[expect.toSatisfy((x) => x !== 1210), 80]] }],
  ["The least length is 20.", movePart(course, part("gaps"), { x: 0, y: 0 }, 2), { gaps: [[700, 720]] }],
  ["The greatest strength is 2000.", type("winds", "Strength", 1e300), { winds: [[100, 500, 0, 2000]] }],
  ["The least radius is 15.", type("rings", "Radius", -3), { rings: [[800, 100, 15]] }],
  ["Ice cannot overlap a gap. It was shortened to fit.", addPart(course, "ice", { x: 650, y: 0 }), { ice: [[600, 700]] }],
])("an edit is held at what is allowed: %s", (words, { course: edited, warning }, expected) => {
  expect(edited).toMatchObject(expected);
  expect(warning).toBe(words);
});

test.each([
  ["A wall cannot overlap a gap.", addPart(course, "walls", { x: 800, y: 0 })],
  ["Wind cannot overlap wind.", addPart(course, "winds", { x: 300, y: 0 })],
  ["A checkpoint cannot be in a wall.", addPart(course, "checkpoint", { x: 2505, y: 0 })],
  ["A deck must stay above the ground.", deletePart(course, part("point", 2))],
  ["A boost pad must stay within its deck.", deletePart(course, part("point", 2, 0))],
])("an edit is refused: %s", (words, { course: edited, warning }) => {
  expect(edited).toBe(course);
  expect(warning).toBe(words);
});

test("a piece may be dragged past another", () => {
  expect(movePart(course, part("mud"), { x: 1000, y: 0 })).toEqual({
    course: { ...course, mud: [[950, 1050]] },
    part: part("mud"),
  });
});

test("a deck moves and stretches with what lies on it, and says that it takes that away", () => {
  const { x, y } = placeOf(course, part("decks"));
  const moved = movePart(course, part("decks"), { x: x - 100, y: y + 50 }).course.decks[0];
  expect([moved.points[0], moved.pads]).toEqual([[1100, 60], [[1350, 1450]]]);
  expect(type("decks", "Length", 200).course.decks[0].pads).toEqual([[1325, 1375]]);
  expect(deletePart(course, part("decks")).warning).toBe("What lay on the deck was removed with it.");
});

test("a wind keeps its strength as it turns, and its arrow sets both", () => {
  expect(type("winds", "Direction", 180).course.winds).toEqual([[100, 500, -200, 0]]);
  const { x, y } = placeOf(course, part("winds"));
  expect(movePart(course, part("winds"), { x: x + 60, y: y - 30 }, 3).course.winds).toEqual([
    [100, 500, 100, -50],
  ]);
});
