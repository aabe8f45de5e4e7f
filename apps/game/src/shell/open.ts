// Everything that a player can hand to the game: a link in the address bar, pasted text, or a file.
import {
  countTicks,
  InputError,
  isLink,
  kindOfFile,
  LIMITS,
  readCourse,
  readLink,
  readReplayFile,
  readScenario,
  sourcesFor,
} from "hangtime/modes";
import { createSession } from "../session/session.ts";
import { isBackup, MOST_BACKUP_BYTES } from "../storage/backup.ts";
import { reportingRefusal, showMessage } from "../widgets/message.ts";
import type { App } from "./app.ts";
import { type Entry, keepReference, linkReference, type Recording } from "./references.ts";
import { readRoute } from "./route.ts";
import { goTo, refreshScreen } from "./router.ts";
import { simulate } from "./simulate.ts";

export function listenForOpenings(app: App): void {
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
}

/** An address that the player arrived at, and that the game did not write. */
export function openAddress(app: App, fragment: string): void {
  goTo(app, readRoute(fragment));
}

export function openText(app: App, text: string): Promise<void> {
  return reportingRefusal(app, "That cannot be opened", () => open(app, text));
}

export function openFile(app: App, file: File): Promise<void> {
  return reportingRefusal(app, `${file.name} cannot be opened`, async () => {
    checkSize(file.size, MOST_BACKUP_BYTES);
    await open(app, await file.text());
  });
}

async function open(app: App, text: string): Promise<void> {
  if (isLink(text)) return goTo(app, { screen: "viewer", run: linkReference(readLink(text)) });
  const json = readJson(text);
  if (!isBackup(json)) {
    checkSize(text.length, LIMITS.fileBytes);
    return openJson(app, json);
  }
  const outcome = await app.saves.restore(json);
  refreshScreen(app);
  showMessage(app, "Saves imported", outcome);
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
  const view = (item: Entry | Recording): void =>
    goTo(app, { screen: "viewer", run: keepReference(app, item) });
  if (kindOfFile(json) === "replay") return view(readReplayFile(json));
  if (json instanceof Object && ("course" in json || "inputs" in json)) {
    const scenario = readScenario(json);
    const run = scenario.mode.create(scenario.setup);
    const ticks = scenario.inputs === "autopilot" ? undefined : countTicks(scenario.inputs);
    return simulate(app, scenario, createSession(run, sourcesFor(scenario, run)), { ticks, onDone: view });
  }
  const { mode, course } = readCourse(json);
  view({ mode, setup: { course } });
}

function checkSize(bytes: number, limit: number): void {
  if (bytes > limit) throw new InputError("", `larger than the limit of ${limit / 1e6} MB`);
}
