import type { Mixer } from "./mixer.ts";
import type { Note } from "./synth.ts";

const NOTES: Record<string, Note> = {
  click: { timbre: "triangle", pitch: 523.25, to: 784, seconds: 0.09, gain: 0.16 },
  // A slider's new value, which is also how a volume is judged while the ride is silent.
  change: { timbre: "triangle", pitch: 784, seconds: 0.2, gain: 0.2 },
};

/** Gives the buttons and sliders in `layer` a soft voice. */
export function soundMenus(mixer: Mixer, layer: HTMLElement): void {
  for (const [type, note] of Object.entries(NOTES)) {
    layer.addEventListener(type, ({ target }) => {
      if ((target as Element).closest(type === "click" ? "button" : "[type=range]")) mixer.open().play(note);
    });
  }
}
