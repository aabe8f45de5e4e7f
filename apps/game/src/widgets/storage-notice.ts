import { writeBackup } from "../storage/backup.ts";
import type { Saves } from "../storage/saves.ts";
import { h } from "./dom.ts";
import { download } from "./files.ts";
import { button } from "./widgets.ts";

export async function exportSaves({ store }: Saves): Promise<void> {
  download("hangtime saves", await writeBackup(store));
}

/** A banner for when something could not be stored. It waits for a menu, and never covers a ride. */
export function createStorageNotice(saves: Saves): { element: HTMLElement; update(inMenu: boolean): void } {
  const words = h("p");
  const dismiss = (): void => {
    saves.trouble = undefined;
  };
  const buttons = h(
    "div",
    { class: "row" },
    button("Export saves", () => void exportSaves(saves).then(dismiss)),
    button("Dismiss", dismiss),
  );
  const element = h("aside", { class: "notice", role: "alert", hidden: true }, words, buttons);
  return {
    element,
    update(inMenu: boolean): void {
      const hidden = !inMenu || !saves.trouble;
      if (hidden === element.hidden) return;
      const cause = saves.trouble?.name === "QuotaExceededError" ? "full" : "not available";
      words.textContent = `This browser's storage is ${cause}. New records, drafts and settings last only until you close this page.`;
      element.hidden = hidden;
    },
  };
}
