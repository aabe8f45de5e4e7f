// The editor on a pad. The d-pad walks the toolbar, and the rest gives the commands that the keys do.
import { createClock, ticksDue } from "hangtime/sim";
import type { Devices } from "../input/controls.ts";
import type { DeviceState } from "../input/device-state.ts";
import { padLabel } from "../input/labels.ts";
import { PAD } from "../input/scheme.ts";
import { navigate } from "../widgets/navigate.ts";
import { add, adjust, chooseNextField, type Help, nudge, pickNext } from "./keys.ts";
import { commit, type EditorState, removeSelected, undo } from "./state.ts";
import { zoomBy } from "./viewport.ts";

export function padHelp(devices: Devices): Help {
  const names = (...ids: string[]): string => padLabel(devices, ...ids);
  return [
    [names(PAD.leftBumper, PAD.rightBumper), "Pick the part before, or the next"],
    ["Left\u00a0stick", "Move it, or pan"],
    [names(PAD.leftTrigger, PAD.rightTrigger), "Sharper or smaller, rounder or larger"],
    [names(PAD.rightStick), "Choose the number that the triggers change"],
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
const HELD: Record<string, (editor: EditorState, travel: number) => void> = {
  [PAD.stickLeft]: (editor, travel) => nudge(editor, -travel / 2, 0),
  [PAD.stickRight]: (editor, travel) => nudge(editor, travel / 2, 0),
  [PAD.stickUp]: (editor, travel) => nudge(editor, 0, travel / 2),
  [PAD.stickDown]: (editor, travel) => nudge(editor, 0, -travel / 2),
  [PAD.leftTrigger]: (editor, travel) => adjust(editor, -travel / 2),
  [PAD.rightTrigger]: (editor, travel) => adjust(editor, travel / 2),
  [PAD.rightStickUp]: ({ view }, travel) => zoomBy(view, 1 + travel / 25),
  [PAD.rightStickDown]: ({ view }, travel) => zoomBy(view, 1 - travel / 25),
};

export function createPadTools(
  editor: EditorState,
  { travel, stale }: DeviceState,
  { surface, toolbar }: Record<"surface" | "toolbar", HTMLElement>,
  go: Record<"deselect" | "menu" | "ride", () => void>,
): { press(id: string): void; frame(seconds: number): void } {
  const clock = createClock();
  const commands: Record<string, (editor: EditorState) => void> = {
    [PAD.leftBumper]: () => pickNext(editor, -1),
    [PAD.rightBumper]: () => pickNext(editor, 1),
    [PAD.rightStick]: chooseNextField,
    [PAD.west]: removeSelected,
    [PAD.back]: undo,
    [PAD.north]: go.ride,
    [PAD.start]: go.menu,
  };
  const onSurface: typeof commands = {
    [PAD.south]: () => add(editor, editor.tool),
    [PAD.east]: go.deselect,
  };
  let wasHolding = false;
  return {
    press(id: string): void {
      editor.mouse = undefined;
      commit(editor);
      const live = surface.matches(":focus") ? { ...commands, ...onSurface } : commands;
      if (id in live || id in HELD) surface.focus();
      else navigate({ element: toolbar, back: () => surface.focus() }, id);
      live[id]?.(editor);
    },
    frame(seconds: number): void {
      const held = [...travel].filter(([id, amount]) => id in HELD && amount > 0 && !stale.has(id));
      for (let due = ticksDue(clock, seconds / TICKS_A_STEP); due > 0; due--)
        for (const [id, amount] of held) HELD[id](editor, amount);
      if (wasHolding && held.length === 0) commit(editor);
      wasHolding = held.length > 0;
    },
  };
}
