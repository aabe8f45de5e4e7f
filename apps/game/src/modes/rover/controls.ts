import { COMMON_ACTIONS, type ControlScheme, PAD, type TouchControl } from "../../input/scheme.ts";

const STICK: TouchControl = { kind: "stick", left: "left", right: "right", up: "drive", down: "reverse" };
const HOP: TouchControl = { kind: "button", action: "hop", size: "large", place: "thumb" };
const inCorner = (action: string): TouchControl => ({
  kind: "button",
  action,
  size: "small",
  place: "corner",
});

export const ROVER_CONTROLS: ControlScheme = {
  actions: [
    {
      id: "drive",
      label: "Drive",
      does: { axis: "throttle", toward: 1 },
      keys: ["KeyW", "ArrowUp"],
      pad: [PAD.stickUp, PAD.rightTrigger, PAD.up],
    },
    {
      id: "reverse",
      label: "Brake",
      does: { axis: "throttle", toward: -1 },
      keys: ["KeyS", "ArrowDown"],
      pad: [PAD.stickDown, PAD.leftTrigger, PAD.down],
    },
    {
      id: "left",
      label: "Left",
      does: { axis: "steer", toward: -1 },
      keys: ["KeyA", "ArrowLeft"],
      pad: [PAD.stickLeft, PAD.left],
    },
    {
      id: "right",
      label: "Right",
      does: { axis: "steer", toward: 1 },
      keys: ["KeyD", "ArrowRight"],
      pad: [PAD.stickRight, PAD.right],
    },
    { id: "hop", label: "Hop", does: { button: "hop" }, keys: ["Space", "Mouse0"], pad: [PAD.south] },
    {
      id: "trick",
      label: "Trick",
      does: { button: "drift" },
      keys: ["ShiftLeft", "ShiftRight", "KeyX"],
      pad: [PAD.west],
    },
    {
      id: "checkpoint",
      label: "Last gate",
      does: { button: "checkpoint" },
      keys: ["KeyC", "Backspace"],
      pad: [PAD.back],
    },
    ...COMMON_ACTIONS,
  ],
  touch: [
    STICK,
    HOP,
    { kind: "button", action: "trick", size: "medium", place: "thumb" },
    ...["rewind", "checkpoint", "restart", "pause"].map(inCorner),
  ],
  classic: {
    without: ["trick", "checkpoint"],
    touch: [STICK, HOP, ...["rewind", "restart", "pause"].map(inCorner)],
  },
};
