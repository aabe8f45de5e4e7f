import { COMMON_ACTIONS, type ControlScheme, PAD } from "../../input/scheme.ts";

export const BMX_CONTROLS: ControlScheme = {
  actions: [
    {
      id: "pedal",
      label: "Pedal",
      does: { axis: "throttle", toward: 1 },
      keys: ["ArrowRight", "KeyD"],
      pad: [PAD.rightTrigger, PAD.stickRight, PAD.right],
    },
    {
      id: "brake",
      label: "Brake",
      does: { axis: "throttle", toward: -1 },
      keys: ["ArrowLeft", "KeyA"],
      pad: [PAD.leftTrigger, PAD.stickLeft, PAD.left],
    },
    {
      id: "checkpoint",
      label: "Checkpoint",
      does: { button: "checkpoint" },
      keys: ["KeyC", "Backspace"],
      pad: [PAD.west],
    },
    ...COMMON_ACTIONS,
  ],
  touch: [
    { kind: "half", side: "left", action: "brake" },
    { kind: "half", side: "right", action: "pedal" },
    { kind: "button", action: "rewind", size: "small", place: "corner" },
    { kind: "button", action: "checkpoint", size: "small", place: "corner" },
    { kind: "button", action: "restart", size: "small", place: "corner" },
    { kind: "button", action: "pause", size: "small", place: "corner" },
  ],
};
