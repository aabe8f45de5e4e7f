import { toInput } from "hangtime/modes";
import { createDevices, takeCommand } from "./controls.ts";
import { setHeld } from "./device-state.ts";
import { createPadReader } from "./pad.ts";
import { COMMON_ACTIONS, PAD } from "./scheme.ts";

export const scheme = {
  actions: [
    {
      id: "go",
      label: "Go",
      does: { axis: "throttle", toward: 1 },
      keys: ["KeyW", "ArrowUp"],
      pad: [PAD.stickUp, PAD.rightTrigger],
    },
    {
      id: "stop",
      label: "Stop",
      does: { axis: "throttle", toward: -1 },
      keys: ["KeyS"],
      pad: [PAD.stickDown],
    },
    { id: "hop", label: "Hop", does: { button: "hop" }, keys: ["Space"], pad: [PAD.south] },
    ...COMMON_ACTIONS,
  ],
  touch: [],
};

/** Someone at the devices. `poll` reads the pads that it is given, and `tick` gives the next tick's input. */
export function player(using = scheme) {
  const presses = [];
  const settings = { deadZone: 0.18, keyNames: {}, padLayouts: {} };
  const controls = createDevices(
    "keys",
    () => settings,
    (_device, id) => presses.push(id),
  );
  const read = createPadReader(controls);
  let tick = 0;
  return {
    controls,
    presses,
    settings,
    key: (code, down = true) => setHeld(controls.keys, code, down),
    poll: (...pads) => read(pads),
    tick: (...others) => toInput(takeCommand(controls, using, tick++, ...others)),
  };
}

/** A player with a standard pad plugged in, and at rest. */
export function padPlayer() {
  const someone = player();
  someone.poll(pad([0, 0]));
  return someone;
}

export const pad = (axes, pressed = [], mapping = "standard", count = 17) => ({
  id: "",
  index: 1,
  connected: true,
  mapping,
  axes,
  buttons: Array.from({ length: count }, (_, i) => ({
    pressed: pressed.includes(i),
    value: Number(pressed.includes(i)),
  })),
});
