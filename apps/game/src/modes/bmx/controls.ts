import { COMMON_ACTIONS, type ControlScheme, PAD, type TouchControl } from "../../input/scheme.ts";

const CORNER = ["rewind", "checkpoint", "restart", "pause"].map(
  (action): TouchControl => ({ kind: "button", action, size: "small", place: "corner" }),
);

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
      id: "pump",
      label: "Pump",
      does: { button: "hop" },
      keys: ["Space", "ArrowDown", "KeyS"],
      pad: [PAD.south],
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
  // A grab needs the pump held with brake, pedal or neither, so one thumb has both of those.
  touch: [
    { kind: "half", side: "right", action: "pump" },
    { kind: "rocker", left: "brake", right: "pedal" },
    ...CORNER,
  ],
  classic: {
    without: ["pump"],
    touch: [
      { kind: "half", side: "left", action: "brake" },
      { kind: "half", side: "right", action: "pedal" },
      ...CORNER,
    ],
  },
};
