// Keeps the browser's history in step with the game, which never waits for it.

/** An entry for each step that Back can undo: the fragment of each open screen, and null for each card over one. */
export type Trail = readonly (string | null)[];

export interface BrowserHistory {
  /** What the page had open when it was reloaded or left. A first visit has none. */
  readonly restored?: Trail;
  /** Makes the browser's entries these, as soon as it can. */
  show(trail: Trail): void;
}

export interface HistoryListeners {
  /** Back or Forward was pressed, and this is where it led. */
  onTravel(trail: Trail): void;
  /** An address was typed, or a link followed, in this tab. */
  onAddress(fragment: string): void;
}

export function followHistory({ onTravel, onAddress }: HistoryListeners): BrowserHistory {
  const restored: Trail | undefined = history.state?.trail;
  let actual: Trail = restored ?? [];
  let wanted: Trail = actual;
  /** The next `popstate` is the game's own doing. */
  let isUnwinding = false;

  function write(method: "pushState" | "replaceState", trail: Trail): void {
    const fragment = trail.findLast((entry) => entry !== null);
    history[method]({ trail }, "", location.href.split("#")[0] + (fragment ? `#${fragment}` : ""));
    actual = trail;
  }

  function catchUp(): void {
    if (isUnwinding) return;
    const differs = wanted.findIndex((entry, i) => entry !== actual[i]);
    const kept = Math.min(actual.length, differs < 0 ? wanted.length : differs + 1);
    if (kept < actual.length) {
      isUnwinding = true;
      history.go(kept - actual.length);
      return;
    }
    if (differs >= 0 && differs < kept) write("replaceState", wanted.slice(0, kept));
    while (actual.length < wanted.length) write("pushState", wanted.slice(0, actual.length + 1));
  }

  /** Marks an entry that the browser made as one of the game's. The same address again makes no new entry. */
  function adopt(): void {
    const fragment = location.hash.slice(1);
    const isSame = actual.findLast((entry) => entry !== null) === fragment;
    write("replaceState", isSame ? actual : [...actual, fragment]);
  }

  addEventListener("popstate", ({ state }) => {
    const wasUnwinding = isUnwinding;
    isUnwinding = false;
    if (state?.trail) actual = state.trail;
    else adopt();
    if (!state?.trail) onAddress(location.hash.slice(1));
    else if (!wasUnwinding) onTravel(actual);
    queueMicrotask(catchUp);
  });
  if (!restored) adopt();
  return {
    restored,
    show(trail: Trail): void {
      wanted = trail;
      // One press may close and open several things.
      queueMicrotask(catchUp);
    },
  };
}
