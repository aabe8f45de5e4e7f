// Everything that a player can hand to the game: a link in the address bar, pasted text, or a file.
import { InputError, isLink, LIMITS, parseJson, readLink, readReplayFile } from "hangtime/modes";
import type { App } from "./app.ts";
import { watch } from "./replay/watch.ts";
import { isBackup, MOST_BACKUP_BYTES } from "./saves/backup.ts";
import { reportingRefusal, showMessage } from "./ui/message.ts";
import { showTitle } from "./ui/title.ts";

export function listenForOpenings(app: App): void {
  const openAddress = (): unknown => location.hash.startsWith("#r") && openText(app, location.href);
  addEventListener("hashchange", openAddress);
  addEventListener("paste", ({ clipboardData, target }) => {
    const text = clipboardData?.getData("text") ?? "";
    const isField = target instanceof HTMLElement && target.matches("textarea, input[type=text]");
    if (!isField && (text.includes("#run") || text.trimStart().startsWith("{"))) void openText(app, text);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const [file] = event.dataTransfer?.files ?? [];
    const text = event.dataTransfer?.getData("text");
    if (file) void openFile(app, file);
    else if (text) void openText(app, text);
  });
  openAddress();
}

export function openText(app: App, text: string): Promise<void> {
  return reportingRefusal(app, "That cannot be opened", () => route(app, text));
}

export function openFile(app: App, file: File): Promise<void> {
  return reportingRefusal(app, `${file.name} cannot be opened`, async () => {
    checkSize(file.size, await file.slice(0, 200).text());
    await route(app, await file.text());
  });
}

async function route(app: App, text: string): Promise<void> {
  checkSize(text.length, text);
  if (isLink(text)) return watch(app, readLink(text));
  const json = parseJson(text);
  if (!isBackup(text)) return watch(app, readReplayFile(json));
  const { imported, unreadable } = await app.saves.restore(json);
  const left = unreadable > 0 ? ` ${unreadable} could not be read, and were left out.` : "";
  showMessage(app, "Saves imported", `${imported} records and settings were merged with yours.${left}`, () =>
    showTitle(app),
  );
}

function checkSize(bytes: number, opening: string): void {
  const limit = isBackup(opening) ? MOST_BACKUP_BYTES : LIMITS.fileBytes;
  if (bytes > limit) throw new InputError("", `larger than the limit of ${limit / 1e6} MB`);
}
