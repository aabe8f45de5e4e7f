// The fields of the part in hand, as inputs.
import { h } from "../widgets/dom.ts";
import { button } from "../widgets/widgets.ts";
import { ROUNDING } from "./course/fields.ts";
import { editorIcon } from "./icons.ts";
import { adjust } from "./keys.ts";
import { apply, commit, type EditorState, fieldsInHand, preview } from "./state.ts";

export interface Numbers {
  element: HTMLElement;
  update(): void;
  /** Puts the focus in the chosen field. */
  focus(): void;
}

export function createNumbers(editor: EditorState, surface: HTMLElement): Numbers {
  const element = h("div", { class: "numbers" });
  let inputs: HTMLInputElement[] = [];
  let shown = "";
  /** It holds text that has not been entered yet. */
  let typing: HTMLInputElement | undefined;

  function choose(label: string): void {
    if (editor.selected) editor.field = { kind: editor.selected.kind, label };
  }

  function numberInput(label: string, index: number): HTMLInputElement {
    const input = h("input", {
      type: "number",
      enterkeyhint: "done",
      onclick: () => choose(label),
      onfocus: () => input.select(),
      oninput(): void {
        typing = input;
      },
      onchange: enter,
      onblur: enter,
      onkeydown(event: KeyboardEvent): void {
        if (event.key === "Escape") typing = undefined;
        if (event.key === "Escape" || event.key === "Enter") surface.focus();
      },
    });
    function enter(): void {
      const field = typing === input && fieldsInHand(editor).all[index];
      typing = undefined;
      if (!field) return;
      const { course, selected: part } = editor;
      const value = input.valueAsNumber;
      choose(label);
      apply(
        editor,
        Number.isNaN(value) ? { course, part, warning: `${label} needs a number.` } : field.set(value),
      );
    }
    return input;
  }

  function slider(index: number): HTMLInputElement {
    const input = h("input", {
      type: "range",
      max: 1,
      step: 0.01,
      "aria-label": ROUNDING,
      oninput: () => preview(editor, fieldsInHand(editor).all[index].set(input.valueAsNumber)),
      onchange: () => commit(editor),
    });
    return input;
  }

  function stepper(name: "less" | "more", label: string, steps: number): HTMLElement {
    const step = (): void => {
      adjust(editor, steps);
      commit(editor);
    };
    return button(editorIcon(name), step, { class: "stepper", "aria-label": label, title: label });
  }

  function build(labels: string[]): void {
    inputs = labels.map((label, i) => (label === ROUNDING ? slider(i) : numberInput(label, i)));
    const rows = labels.map((label, i) =>
      label === ROUNDING
        ? h("div", { class: "rounding" }, h("small", {}, "Sharp"), h("small", {}, "Round"), inputs[i])
        : h("label", {}, h("small", {}, label), inputs[i]),
    );
    const hasSteppers = labels.length > 0 && !labels.includes(ROUNDING);
    element.replaceChildren(
      ...rows,
      ...(hasSteppers ? [stepper("less", "Less", -1), stepper("more", "More", 1)] : []),
    );
  }

  function update(): void {
    const { all, chosen } = fieldsInHand(editor);
    const labels = all.map(({ label }) => label);
    if (String(labels) !== shown) build(labels);
    shown = String(labels);
    for (const [i, field] of all.entries()) {
      const input = inputs[i];
      const text = String(
        field.label === ROUNDING ? Number(field.value.toFixed(2)) : Math.round(field.value),
      );
      if (input !== typing && input.value !== text) input.value = text;
      input.parentElement?.classList.toggle("chosen", field === chosen);
    }
  }

  return {
    element,
    update,
    focus(): void {
      update();
      element.querySelector<HTMLElement>(".chosen input")?.focus();
    },
  };
}
