// Everything that a player can hand to the game: a link in the address bar, pasted text, or a file.
import {
  type Claim,
  InputError,
  isLink,
  isReplayFile,
  LIMITS,
  readCourse,
  readLink,
  readReplayFile,
  readScenario,
} from "hangtime/modes";
import { offerCourse } from "../screens/offer.ts";
import { showTitle } from "../screens/title.ts";
import { watch, watchScenario } from "../screens/viewer/watch.ts";
import { matchOf } from "../session/match.ts";
import { isBackup, MOST_BACKUP_BYTES } from "../storage/backup.ts";
import { reportingRefusal, showMessage } from "../widgets/message.ts";
import type { App } from "./app.ts";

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
  if (isLink(text)) return openClaim(app, readLink(text));
  const json = readJson(text);
  if (!isBackup(text)) return openJson(app, json);
  const { imported, unreadable } = await app.saves.restore(json);
  const left = unreadable > 0 ? ` ${unreadable} could not be read, and were left out.` : "";
  showMessage(app, "Saves imported", `${imported} saved items were merged with yours.${left}`, () =>
    showTitle(app),
  );
}

/** The engine's own words mean nothing to a player, but the line that they name helps an author. */
function readJson(text: string): unknown {
  if (!text.trimStart().startsWith("{"))
    throw new InputError("", "it is not a Hangtime link, course or replay");
  try {
    return JSON.parse(text);
  } catch (error) {
    const line = /line \d+/.exec((error as Error).message);
    throw new InputError("", `part of it is missing or mistyped${line ? `, near ${line}` : ""}`);
  }
}

async function openJson(app: App, json: unknown): Promise<void> {
  if (isReplayFile(json)) return openClaim(app, readReplayFile(json));
  const isScenario = json instanceof Object && ("course" in json || "inputs" in json);
  if (isScenario) return watchScenario(app, readScenario(json));
  const { mode, course } = readCourse(json);
  offerCourse(app, matchOf(app, { mode, setup: { course } }));
}

/** A run of no ticks is how a link carries a course alone. */
async function openClaim(app: App, claim: Claim): Promise<void> {
  if (claim.commands.length === 0) offerCourse(app, matchOf(app, claim));
  else await watch(app, claim);
}

function checkSize(bytes: number, opening: string): void {
  const limit = isBackup(opening) ? MOST_BACKUP_BYTES : LIMITS.fileBytes;
  if (bytes > limit) throw new InputError("", `larger than the limit of ${limit / 1e6} MB`);
}
