// The editor on a pad. The d-pad walks the toolbar, and the rest gives the commands that the keys do.
import { createClock, ticksDue } from "hangtime/sim";
import { bindingName } from "../../../input/labels.ts";
import { PAD } from "../../../input/scheme.ts";
import type { Switches } from "../../../input/switches.ts";
import { navigate } from "../../../ui/navigate.ts";
import { type Desk, put, removeSelected, settle, undo } from "./desk.ts";
import { addPoint, cursorOf, type Help, nudge, pickNext, round } from "./keys.ts";
import { zoomBy } from "./viewport.ts";

export function padHelp(): Help {
  const names = (...ids: string[]): string => ids.map(bindingName).join(" ");
  return [
    [names(PAD.leftBumper, PAD.rightBumper), "Pick the part before, or the next"],
    ["Left\u00a0stick", "Move it, or pan"],
    [names(PAD.leftTrigger, PAD.rightTrigger), "Sharper, rounder"],
    [names(PAD.south, PAD.west), "Add, remove"],
    [names(PAD.back), "Undo"],
    ["Right\u00a0stick", "Zoom"],
    ["D-pad", "Go to the buttons"],
    [names(PAD.north, PAD.east), "Ride, and return"],
    [names(PAD.east), "Let go, then the menu"],
  ];
}

/** What is held acts on every fourth tick, so that a slow move still comes to whole units. */
const TICKS_A_STEP = 4;

/** Each is given its travel, and only previews its change. */
const HELD: Record<string, (desk: Desk, travel: number) => void> = {
  [PAD.stickLeft]: (desk, travel) => nudge(desk, -travel / 2, 0),
  [PAD.stickRight]: (desk, travel) => nudge(desk, travel / 2, 0),
  [PAD.stickUp]: (desk, travel) => nudge(desk, 0, travel / 2),
  [PAD.stickDown]: (desk, travel) => nudge(desk, 0, -travel / 2),
  [PAD.leftTrigger]: (desk, travel) => round(desk, -travel / 2),
  [PAD.rightTrigger]: (desk, travel) => round(desk, travel / 2),
  [PAD.rightStickUp]: ({ view }, travel) => zoomBy(view, 1 + travel / 25),
  [PAD.rightStickDown]: ({ view }, travel) => zoomBy(view, 1 - travel / 25),
};

export function createPadTools(
  desk: Desk,
  { travel, stale }: Switches,
  { board, toolbar }: Record<"board" | "toolbar", HTMLElement>,
  go: Record<"letGo" | "menu" | "ride", () => void>,
): { press(id: string): void; frame(seconds: number): void } {
  const clock = createClock();
  const commands: Record<string, (desk: Desk) => void> = {
    [PAD.leftBumper]: () => pickNext(desk, -1),
    [PAD.rightBumper]: () => pickNext(desk, 1),
    [PAD.west]: removeSelected,
    [PAD.back]: undo,
    [PAD.north]: go.ride,
    [PAD.start]: go.menu,
  };
  const onBoard: typeof commands = {
    [PAD.south]: () => (desk.tool === "point" ? addPoint(desk) : put(desk, desk.tool, cursorOf(desk))),
    [PAD.east]: go.letGo,
  };
  let wasHolding = false;
  return {
    press(id: string): void {
      desk.mouse = undefined;
      settle(desk);
      const live = board.matches(":focus") ? { ...commands, ...onBoard } : commands;
      if (id in live || id in HELD) board.focus();
      else navigate({ element: toolbar, back: () => board.focus() }, id);
      live[id]?.(desk);
    },
    frame(seconds: number): void {
      const held = [...travel].filter(([id, amount]) => id in HELD && amount > 0 && !stale.has(id));
      for (let due = ticksDue(clock, seconds / TICKS_A_STEP); due > 0; due--)
        for (const [id, amount] of held) HELD[id](desk, amount);
      if (wasHolding && held.length === 0) settle(desk);
      wasHolding = held.length > 0;
    },
  };
}
