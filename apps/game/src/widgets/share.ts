import { type Replay, writeLink, writeReplayFile } from "hangtime/modes";
import { type App, showCard } from "../shell/app.ts";
import { copyText } from "./clipboard.ts";
import { h } from "./dom.ts";
import { download } from "./files.ts";
import { formatTime } from "./format.ts";
import { reportingRefusal, stepAside } from "./message.ts";
import { button, panel } from "./widgets.ts";

/** The link points at this copy of the game, wherever it is hosted. */
export function showShare(app: App, replay: Replay): void {
  const back = stepAside(app);
  const hasRun = replay.result.ticks > 0;
  const link = writeLink(replay, { base: location.href });
  const field = h("input", {
    type: "text",
    readonly: true,
    value: link,
    "aria-label": "Link",
    onfocus: () => field.select(),
  });
  const status = h(
    "p",
    { class: "text", role: "status" },
    hasRun
      ? "The whole run is in the link. Whoever opens it can watch it and race it."
      : "The whole course is in the link. Whoever opens it can ride it.",
  );

  async function copy(): Promise<void> {
    if (await copyText(link)) status.textContent = "Copied.";
    else {
      status.textContent = "This page may not use the clipboard. The link is selected: copy it from there.";
      field.focus();
    }
  }

  const name = `${replay.setup.course.name ?? replay.mode.id} ${formatTime(replay.result.ticks)}`;
  const save = (): unknown =>
    reportingRefusal(app, "That cannot be saved", () => download(name, writeReplayFile(replay)));
  const buttons = h(
    "div",
    { class: "row" },
    button("Copy link", copy, { class: "primary", autofocus: true }),
    hasRun && button("Save replay file", save),
  );
  showCard(app, { element: panel("Share", { kind: "centred", back }, status, field, buttons), back });
}
