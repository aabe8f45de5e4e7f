import { writeBackup } from "../storage/backup.ts";
import { createPersistence } from "../storage/persistence.ts";
import type { Saves } from "../storage/saves.ts";
import { h, setText } from "./dom.ts";
import { download } from "./files.ts";
import { button } from "./widgets.ts";

const OFFER =
  "This browser may erase your records and drafts if you stay away. Settings can export them at any time.";

export async function exportSaves({ store }: Saves): Promise<void> {
  download("hangtime saves", await writeBackup(store));
}

export interface StorageNotice {
  readonly element: HTMLElement;
  /** Trouble waits for any menu. The offer of an export waits for one with no ride or editor behind it. */
  update(inMenu: boolean, isIdle: boolean): void;
}

/** A banner for when saves could not be stored, or may not be kept. */
export function createStorageNotice(saves: Saves): StorageNotice {
  const persistence = createPersistence(saves.store);
  const message = h("p");
  let isOffering = false;
  const dismiss = (): void => {
    saves.trouble = undefined;
    isOffering = false;
  };
  const buttons = h(
    "div",
    { class: "row" },
    button("Export saves", () => void exportSaves(saves).then(dismiss)),
    button("Dismiss", dismiss),
  );
  const element = h("aside", { class: "notice", hidden: true }, message, buttons);
  return {
    element,
    update(inMenu, isIdle): void {
      const { trouble } = saves;
      if (inMenu && !trouble) persistence.askIfDue();
      // The offer is made once, and riding on is answer enough.
      if (!inMenu || !isIdle) isOffering = false;
      else if (!trouble && persistence.owesOffer()) {
        persistence.noteOffered();
        isOffering = true;
      }
      const hidden = !inMenu || !(trouble || isOffering);
      if (!hidden) {
        element.role = trouble ? "alert" : "note";
        setText(message, trouble ? describeTrouble(trouble) : OFFER);
      }
      if (hidden !== element.hidden) element.hidden = hidden;
    },
  };
}

function describeTrouble({ name }: Error): string {
  const cause = name === "QuotaExceededError" ? "full" : "not available";
  return `This browser's storage is ${cause}. New records, drafts and settings last only until you close this page.`;
}
