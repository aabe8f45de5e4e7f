import { COMMON_ACTIONS, type ControlScheme, PAD } from "../../input/scheme.ts";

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
    ...COMMON_ACTIONS,
  ],
  touch: [
    { kind: "stick", left: "left", right: "right", up: "drive", down: "reverse" },
    { kind: "button", action: "hop", size: "large", place: "thumb" },
    { kind: "button", action: "pause", size: "small", place: "thumb" },
    { kind: "button", action: "rewind", size: "small", place: "corner" },
    { kind: "button", action: "restart", size: "small", place: "corner" },
  ],
};
