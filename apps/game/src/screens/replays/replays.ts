import "./replays.css";
import { fillBackdrop } from "../../session/attract.ts";
import { type App, setScreenCard } from "../../shell/app.ts";
import { openFile, openText } from "../../shell/open.ts";
import { closeScreen } from "../../shell/router.ts";
import { listOpened } from "../../storage/opened.ts";
import { listRuns } from "../../storage/runs.ts";
import { h } from "../../widgets/dom.ts";
import { pickFile } from "../../widgets/files.ts";
import { button, panel, scroller } from "../../widgets/widgets.ts";
import { createRow } from "./row.ts";

/** The player's best runs and what they have opened, newest first, and a way in for other people's. */
export function openReplays(app: App): void {
  const { store } = app.saves;
  const back = (): void => closeScreen(app);
  const field = h("input", {
    type: "text",
    placeholder: "Paste a link or code",
    "aria-label": "Link",
    autocomplete: "off",
  });
  function submit(event: Event): void {
    event.preventDefault();
    void openText(app, field.value);
  }

  const lists = h("div", { class: "kept" });
  let shown = "";
  function refresh(): void {
    const [runs, opened] = [listRuns(store), listOpened(store)];
    // Drawing the same rows again would only cost the focus.
    const wanted = JSON.stringify([runs, opened]);
    if (wanted === shown) return;
    shown = wanted;
    lists.replaceChildren(
      ...section(
        "Your runs",
        "The runs that set your records will be kept here.",
        runs.map((row) => createRow(app, "best", row)),
      ),
      ...section(
        "Opened",
        "The runs and courses that you open will be kept here.",
        opened.map((row) => createRow(app, "opened", row)),
      ),
      opened.length > 0
        ? h("p", { class: "about-run" }, "An opened run's result is checked when you watch it.")
        : "",
    );
  }
  refresh();

  const form = h("form", { class: "entry", onsubmit: submit }, field, h("button", {}, "Open"));
  const picker = button("Open a file", () => pickFile((file) => openFile(app, file)));
  (lists.querySelector("button") ?? picker).autofocus = true;
  const element = panel(
    "Replays",
    { kind: "side", back },
    scroller(form, h("div", { class: "row" }, picker), lists),
  );
  setScreenCard(app, { element, back, refresh });
  fillBackdrop(app);
}

function section(name: string, empty: string, rows: HTMLElement[]): HTMLElement[] {
  if (rows.length === 0) return [h("p", { class: "text" }, empty)];
  return [h("h2", {}, name), h("ul", { class: "courses", "aria-label": name }, ...rows)];
}
