// A code names a key's place on a US keyboard. This finds out what is printed there on the player's.

/** What is printed on a key, by `KeyboardEvent.code`, wherever that is known to differ from a US keyboard. */
export type KeyNames = Record<string, string>;

const PUNCTUATION: KeyNames = {
  Backquote: "`",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Slash: "/",
};

const ON_ANY_LAYOUT: KeyNames = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Escape: "Esc",
  ShiftLeft: "Shift",
  ShiftRight: "Right Shift",
  Mouse0: "Click",
  Mouse1: "Middle click",
  Mouse2: "Right click",
};

export function keyName(known: KeyNames, code: string): string {
  const usual = usualName(code);
  // If another key bears this one's letter, they have most likely changed places, as W and Z have on AZERTY.
  const partner = Object.keys(known).find((other) => other.startsWith("Key") && known[other] === usual);
  return known[code] ?? (partner ? usualName(partner) : usual);
}

/** Calls `onLearn` with all the names, whenever the browser's layout map or a press shows that one was wrong. */
export function watchKeyNames(known: () => KeyNames, onLearn: (names: KeyNames) => void): void {
  function learn(keys: Iterable<[code: string, character: string]>): void {
    const news = [...keys]
      .filter(([code, character]) => typesText(code) && /^\S$/u.test(character))
      .map(([code, character]) => [code, capital(character)])
      .filter(([code, name]) => name !== keyName(known(), code));
    if (news.length > 0) onLearn({ ...known(), ...Object.fromEntries(news) });
  }

  function readLayoutMap(): void {
    const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<Map<string, string>> } };
    // Only Chromium has one, and it refuses a frame from another site.
    keyboard?.getLayoutMap?.().then(learn, () => undefined);
  }

  readLayoutMap();
  // The layout may have been changed while the window was away.
  addEventListener("focus", readLayoutMap);
  addEventListener("keydown", (event) => {
    const isPlain = !["Shift", "Alt", "AltGraph", "Control", "Meta"].some((key) =>
      event.getModifierState?.(key),
    );
    if (isPlain) learn([[event.code, event.key]]);
  });
}

function usualName(code: string): string {
  return (
    PUNCTUATION[code] ??
    ON_ANY_LAYOUT[code] ??
    code.replace(/^(Key|Digit)/, "").replace(/([a-z])([A-Z\d])/g, "$1 $2")
  );
}

/** The number pad's keys type too, but their characters would pass for other keys'. */
function typesText(code: string): boolean {
  return /^(Key|Digit|Intl)/.test(code) || code in PUNCTUATION;
}

/** The capital of ß is SS, which no key bears. */
function capital(character: string): string {
  const upper = character.toUpperCase();
  return upper.length === character.length ? upper : character;
}
