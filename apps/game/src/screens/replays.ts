import { VIEWS } from "../modes/views.ts";
import { fillBackdrop } from "../session/attract.ts";
import { type App, setScreenCard } from "../shell/app.ts";
import { openFile, openText } from "../shell/open.ts";
import { keepReference } from "../shell/references.ts";
import { closeScreen, goTo } from "../shell/router.ts";
import { listRuns, openRun, type RunRow } from "../storage/runs.ts";
import { h } from "../widgets/dom.ts";
import { pickFile } from "../widgets/files.ts";
import { formatTime } from "../widgets/format.ts";
import { showMessage } from "../widgets/message.ts";
import { button, panel, scroller } from "../widgets/widgets.ts";

/** Every saved run, newest first, and a way in for other people's. */
export function openReplays(app: App): void {
  const back = (): void => closeScreen(app);
  const field = h("input", {
    type: "text",
    placeholder: "Paste a link",
    "aria-label": "Link",
    autocomplete: "off",
  });
  function submit(event: Event): void {
    event.preventDefault();
    void openText(app, field.value);
  }

  const runs = listRuns(app.saves.store);
  const form = h("form", { class: "entry", onsubmit: submit }, field, h("button", {}, "Open"));
  const picker = h(
    "div",
    { class: "row" },
    button("Open a file", () => pickFile((file) => openFile(app, file)), { autofocus: runs.length === 0 }),
  );
  const list =
    runs.length === 0
      ? h("p", { class: "text" }, "Your best run on each course will be kept here.")
      : h("ul", { class: "courses" }, ...runs.map((run) => row(app, run)));
  setScreenCard(app, {
    element: panel("Replays", { kind: "side", back }, form, picker, scroller(list)),
    back,
  });
  fillBackdrop(app);
}

function row(app: App, run: RunRow): HTMLElement {
  const details = [
    VIEWS.find(({ mode }) => mode.id === run.mode)?.title,
    new Date(run.at).toLocaleDateString(undefined, { dateStyle: "medium" }),
    run.whyNotRecord,
  ];
  const face = [
    h(
      "span",
      {},
      h("strong", {}, run.name || "Untitled course"),
      h("small", {}, details.filter(Boolean).join(" · ")),
    ),
    h("time", {}, formatTime(run.ticks)),
  ];
  function open(): void {
    const replay = openRun(app.saves.store, run.id);
    if (replay) goTo(app, { screen: "viewer", run: keepReference(app, replay) });
    else
      showMessage(
        app,
        "This run is damaged",
        "It cannot be played. Your next finish on its course will take its place.",
      );
  }
  return h("li", {}, button(face, open, { autofocus: true }));
}
