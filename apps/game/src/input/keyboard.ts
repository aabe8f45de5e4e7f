import { type DeviceState, releaseAll, setHeld } from "./device-state.ts";

/**
 * Feeds keys, and mouse buttons pressed on `surface`, into one device's state.
 * `claims` says whether the game wants a key, so that every other keeps its meaning in the browser.
 */
export function listenToKeys(
  keys: DeviceState,
  surface: HTMLElement,
  claims: (code: string) => boolean,
): void {
  // A claim lasts until the key is let go, or Space held across the line would go on to press Retry.
  const claimed = new Set<string>();
  const pressed = new Set<string>();
  addEventListener("keydown", (event) => {
    // macOS sends no key-up for a key released while Cmd is down.
    if (event.key === "Meta") releaseAll(keys);
    if (event.metaKey || event.ctrlKey || event.altKey || isTyping(event)) return;
    // A key that has been down since before the page opened may be stuck.
    if (event.repeat && !pressed.has(event.code)) return;
    pressed.add(event.code);
    if (!event.repeat) claimed.delete(event.code);
    if (claims(event.code)) claimed.add(event.code);
    if (claimed.has(event.code)) event.preventDefault();
    // A repeat is no new press, but shows that a key is still down after the window was away.
    if (!event.repeat) setHeld(keys, event.code, true);
    else if (!keys.held.has(event.code)) {
      keys.held.add(event.code);
      keys.stale.add(event.code);
    }
  });
  addEventListener("keyup", (event) =>
    event.key === "Meta" ? releaseAll(keys) : setHeld(keys, event.code, false),
  );

  // Otherwise a tap would arrive again as a click, on the surface or on the card that it just opened.
  surface.addEventListener("touchstart", (event) => event.cancelable && event.preventDefault(), {
    passive: false,
  });
  surface.addEventListener("mousedown", (event) => setHeld(keys, `Mouse${event.button}`, true));
  surface.addEventListener("contextmenu", (event) => event.preventDefault());
  addEventListener("mouseup", (event) => setHeld(keys, `Mouse${event.button}`, false));
}

function isTyping({ target, code }: KeyboardEvent): boolean {
  return (
    !["Escape", "ArrowUp", "ArrowDown"].includes(code) &&
    target instanceof Element &&
    target.matches("textarea, input:is([type=text], [type=url], [type=number])")
  );
}
