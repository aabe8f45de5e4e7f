import { icon } from "./icons.ts";
import { button } from "./widgets.ts";

/** There is none where the browser does not offer it: on an iPhone, or in a frame that is not allowed it. */
export function fullscreenButton(kind: string): HTMLElement | false {
  function toggle(): void {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen({ navigationUI: "hide" });
    // Not every browser takes a pad's press for a gesture.
    change.catch(() => undefined);
  }
  const [enter, leave] = [icon("expand"), icon("shrink")];
  const label = "Full screen";
  return (
    document.fullscreenEnabled === true &&
    button([enter, leave], toggle, { class: `fullscreen ${kind}`, "aria-label": label, title: label })
  );
}
