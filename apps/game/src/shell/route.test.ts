import { expect, test } from "vitest";
import { readRoute, screensKept, writeRoute } from "./route.ts";

test.each([
  ["", { screen: "title" }],
  ["courses/hover", { screen: "courses", mode: "hover" }],
  ["ride/bmx-42", { screen: "ride", course: "bmx-42" }],
  [
    "ride/hover-7?ghost=run2.a.b&bike=scout&rivals=false",
    { screen: "ride", course: "hover-7", ghost: "run2.a.b", choices: { bike: "scout", rivals: "false" } },
  ],
  ["ride?ghost=opened.a1&seat=2", { screen: "ride", ghost: "opened.a1", seat: "2" }],
  ["test-ride", { screen: "test-ride" }],
  ["offer/run2.a.b", { screen: "offer", course: "run2.a.b" }],
  ["run1.a.b-c_d&tick=5", { screen: "viewer", run: "run1.a.b-c_d&tick=5" }],
  ["ride?ghost=run1.a%26tick%3D5", { screen: "ride", ghost: "run1.a&tick=5" }],
  ["viewer/opened.a1?seat=3", { screen: "viewer", run: "opened.a1", seat: "3" }],
  ["replays", { screen: "replays" }],
  ["settings", { screen: "settings" }],
  ["editor", { screen: "editor" }],
  ["editor/d4", { screen: "editor", draft: "d4" }],
  ["editor?copy=first-air", { screen: "editor", copy: "first-air" }],
  ["garage", { screen: "garage" }],
])("the fragment %j is its route, both ways", (fragment, route) => {
  expect(readRoute(fragment)).toStrictEqual(route);
  expect(writeRoute(route)).toBe(fragment);
});

test.each(["top", "constructor", "courses", "ride/?bike=scout", "viewer", "%E0", "/", "?"])(
  "%j names no screen, and leads to the title",
  (fragment) => expect(readRoute(fragment)).toEqual({ screen: "title" }),
);

test("a query cannot set a field that its screen lacks", () => {
  expect(readRoute("settings?screen=ride&mode=bmx")).toStrictEqual({ screen: "settings" });
});

test.each([
  ["title courses ride", "title", "title"],
  ["title ride", "courses", "title courses"],
  ["viewer ride", "courses", "courses"],
  ["title courses ride", "ride", "title courses ride"],
  ["viewer ride", "viewer", "viewer ride viewer"],
  ["viewer ride viewer", "ride", "viewer ride"],
  ["title viewer", "viewer", "title viewer"],
  ["title settings offer ride", "settings", "title settings offer ride settings"],
  ["title courses editor test-ride viewer ride", "editor", "title courses editor"],
])("over %s, %s leaves %s", (before, screen, after) => {
  const open = before.split(" ");
  const kept = screensKept(
    open.map((each) => ({ screen: each })),
    { screen },
  );
  expect([...open.slice(0, kept), screen].join(" ")).toBe(after);
});
