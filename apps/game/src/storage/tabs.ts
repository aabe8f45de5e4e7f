// How this page hears of other tabs' writes, and stands aside for the browser's Back cache.

const CHANNEL = "hangtime saves";

export interface TabListener {
  /** Another tab has written the keys that begin with these. */
  onWritten(prefixes: string[]): void;
  /** The page is closing, or going into the Back cache. */
  onHide(): void;
}

/** Returns the function that tells other tabs which keys this one has written. */
export function joinTabs({ onWritten, onHide }: TabListener): (keys: string[]) => void {
  let channel = listen();

  function listen(): BroadcastChannel | undefined {
    const opened = openChannel();
    opened?.addEventListener("message", ({ data }) => onWritten(data));
    return opened;
  }

  // A browser throws a page out of its Back cache if a message arrives for it there.
  addEventListener("pagehide", () => {
    channel?.close();
    channel = undefined;
    onHide();
  });
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    channel = listen();
    onWritten([""]);
  });

  return (keys) => {
    // A write may finish after the page has hidden.
    const sender = channel ?? openChannel();
    sender?.postMessage(keys);
    if (sender !== channel) sender?.close();
  };
}

/** A browser that denies storage may deny this too, and then there are no writes to hear of. */
function openChannel(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(CHANNEL);
  } catch {
    return undefined;
  }
}
