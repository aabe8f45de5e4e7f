import { type BmxCourse, bmx } from "hangtime/modes";
import { type App, closeCard, showCard } from "../shell/app.ts";
import { openFile } from "../shell/open.ts";
import { replaceScreen } from "../shell/router.ts";
import { draftId, listDrafts, removeDraft, type Version, versionsOf } from "../storage/drafts.ts";
import { h } from "../widgets/dom.ts";
import { pickFile } from "../widgets/files.ts";
import { button, panel, scroller } from "../widgets/widgets.ts";
import { editorIcon } from "./icons.ts";
import { versionReference } from "./opening.ts";
import type { EditorState } from "./state.ts";

/** Every draft, and the built-in courses to start from. */
export function showDrafts(app: App, editor: EditorState, back: () => void): void {
  const { store } = app.saves;
  const reopen = (): void => showDrafts(app, editor, back);
  const rows = listDrafts(store).map((newest) => {
    const id = draftId(newest[0]);
    const { length } = versionsOf(store, id);
    const row = draftRow(app, editor, newest, id);
    if (length > 1)
      row.children[0].after(button(`${length} versions`, () => showVersions(app, editor, id, reopen)));
    return row;
  });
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
  showCard(app, { element, back, refresh: reopen });
}

function showVersions(app: App, editor: EditorState, id: string, back: () => void): void {
  const rows = versionsOf(app.saves.store, id).map((version) => draftRow(app, editor, version, version[0]));
  const element = panel(
    "Versions",
    { kind: "side", back },
    scroller(
      h(
        "p",
        { class: "text" },
        "A backup or another tab had this draft in another state. The one that you edit comes to the top.",
      ),
      h("ul", { class: "courses drafts", "aria-label": "Versions" }, ...rows),
    ),
  );
  showCard(app, { element, back });
}

/** `target` is what its bin deletes: a whole draft, or one version. A deleted row stays, and can be restored. */
function draftRow(
  app: App,
  editor: EditorState,
  [key, { course, at }]: Version,
  target: string,
): HTMLElement {
  if (editor.key === key)
    return h(
      "li",
      {},
      button(face(course, "Open now"), () => closeCard(app)),
    );
  const when = new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const opener = button(face(course, `${course.ground.length} points · ${when}`), () =>
    replaceScreen(app, { screen: "editor", draft: versionReference(key) }),
  );
  if (editor.key?.startsWith(target)) return h("li", {}, opener);
  const bin = button(editorIcon("remove"), remove, {
    class: "round",
    "aria-label": `Delete ${nameOf(course)}`,
  });
  function remove(): void {
    const bringBack = removeDraft(app.saves.store, target);
    const restore = button("Restore", () => {
      bringBack();
      swap(restore, bin);
    });
    swap(bin, restore);
  }
  function swap(before: HTMLElement, after: HTMLElement): void {
    opener.disabled = after !== bin;
    before.replaceWith(after);
    after.focus();
  }
  return h("li", {}, opener, bin);
}

function face(course: BmxCourse, detail: string): HTMLElement {
  return h("span", {}, h("strong", {}, nameOf(course)), h("small", {}, detail));
}

function nameOf({ name }: BmxCourse): string {
  return name || "Untitled course";
}
