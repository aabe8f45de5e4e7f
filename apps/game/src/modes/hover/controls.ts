import { COMMON_ACTIONS, type ControlScheme, PAD } from "../../input/scheme.ts";

// biome-ignore format: a table
export const HOVER_CONTROLS: ControlScheme = {
  actions: [
    { id: "drive", label: "Drive", does: { axis: "throttle", toward: 1 }, keys: ["KeyW"], pad: [PAD.rightTrigger] },
    { id: "brake", label: "Brake", does: { axis: "throttle", toward: -1 }, keys: ["KeyS"], pad: [PAD.leftTrigger] },
    { id: "left", label: "Left", does: { axis: "steer", toward: -1 }, keys: ["KeyA", "ArrowLeft"], pad: [PAD.stickLeft, PAD.left] },
    { id: "right", label: "Right", does: { axis: "steer", toward: 1 }, keys: ["KeyD", "ArrowRight"], pad: [PAD.stickRight, PAD.right] },
    { id: "dive", label: "Lean in", does: { axis: "lean", toward: 1 }, keys: ["ArrowUp"], pad: [PAD.stickUp, PAD.up] },
    { id: "rear", label: "Lean back", does: { axis: "lean", toward: -1 }, keys: ["ArrowDown"], pad: [PAD.stickDown, PAD.down] },
    { id: "drift", label: "Drift", does: { button: "drift" }, keys: ["Space"], pad: [PAD.south] },
    { id: "boost", label: "Boost", does: { button: "boost" }, keys: ["ShiftLeft", "ShiftRight"], pad: [PAD.west] },
    { id: "checkpoint", label: "Last gate", does: { button: "checkpoint" }, keys: ["KeyC", "Backspace"], pad: [PAD.back] },
    ...COMMON_ACTIONS,
  ],
  touch: [
    { kind: "held", action: "drive", unless: "brake" },
    { kind: "stick", left: "left", right: "right", up: "dive", down: "rear" },
    { kind: "button", action: "drift", size: "large", place: "thumb" },
    { kind: "button", action: "boost", size: "medium", place: "thumb" },
    { kind: "button", action: "brake", size: "medium", place: "thumb" },
    { kind: "button", action: "rewind", size: "small", place: "corner" },
    { kind: "button", action: "checkpoint", size: "small", place: "corner" },
    { kind: "button", action: "restart", size: "small", place: "corner" },
    { kind: "button", action: "pause", size: "small", place: "corner" },
  ],
};
