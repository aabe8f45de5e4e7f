import { type BmxCourse, bmx } from "hangtime/modes";
import { type App, closeCard, showCard } from "../shell/app.ts";
import { openFile } from "../shell/open.ts";
import { replaceScreen } from "../shell/router.ts";
import { type Draft, draftId, listDrafts, removeDraft } from "../storage/drafts.ts";
import { h } from "../widgets/dom.ts";
import { pickFile } from "../widgets/files.ts";
import { button, panel, scroller } from "../widgets/widgets.ts";
import { editorIcon } from "./icons.ts";

/** Every draft, and the built-in courses to start from. `current` is the key of the draft in hand. */
export function showDrafts(app: App, current: string | undefined, back: () => void): void {
  const rows = listDrafts(app.saves.store).map(([key, draft]) =>
    key === current
      ? h(
          "li",
          {},
          button(face(draft.course, "Open now"), () => closeCard(app)),
        )
      : draftRow(app, key, draft, () => replaceScreen(app, { screen: "editor", draft: draftId(key) })),
  );
  const builtIn = bmx.courses.map(({ id, course, blurb }) =>
    h(
      "li",
      {},
      button(face(course, blurb), () => replaceScreen(app, { screen: "editor", copy: id })),
    ),
  );
  const element = panel(
    "Drafts",
    { kind: "side", back },
    scroller(
      rows.length === 0
        ? h("p", { class: "text" }, "A course is kept here from its first change.")
        : h("ul", { class: "courses drafts", "aria-label": "Drafts" }, ...rows),
      h(
        "div",
        { class: "row" },
        button("Open a file", () => pickFile((file) => openFile(app, file))),
      ),
      h("h2", { class: "section" }, "Start from a copy"),
      h("ul", { class: "courses" }, ...builtIn),
    ),
  );
  showCard(app, { element, back });
}

/** A deleted draft keeps its row, from which it can be restored. */
function draftRow({ saves: { store } }: App, key: string, draft: Draft, open: () => void): HTMLElement {
  const { course, at } = draft;
  const when = new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const opener = button(face(course, `${course.ground.length} points · ${when}`), open);
  const remove = button(editorIcon("remove"), () => toggle(true), {
    class: "round",
    "aria-label": `Delete ${nameOf(course)}`,
  });
  const restore = button("Restore", () => toggle(false));
  let bringBack: () => void;
  function toggle(deleted: boolean): void {
    if (deleted) bringBack = removeDraft(store, draftId(key));
    else bringBack();
    opener.disabled = deleted;
    const [before, after] = deleted ? [remove, restore] : [restore, remove];
    before.replaceWith(after);
    after.focus();
  }
  return h("li", {}, opener, remove);
}

function face(course: BmxCourse, detail: string): HTMLElement {
  return h("span", {}, h("strong", {}, nameOf(course)), h("small", {}, detail));
}

function nameOf({ name }: BmxCourse): string {
  return name || "Untitled course";
}
