// The rows of options at the top of a mode's list.
import type { Choice } from "../../modes/choices.ts";
import type { ModeView } from "../../modes/view.ts";
import { choose, chosen } from "../../session/match.ts";
import type { App } from "../../shell/app.ts";
import { refreshScreen } from "../../shell/router.ts";
import { segmented } from "../../widgets/widgets.ts";

/** A cup is offered as a third event, though its races are set up like any other. */
const CUP = { value: "cup", label: "Cup" };
const LISTS_CUPS: Choice = {
  field: "cups",
  label: "",
  options: [false, true].map((value) => ({ value, label: "" })),
};

export function listsCups(app: App, view: ModeView): boolean {
  return view.racing !== undefined && chosen(app, view, LISTS_CUPS) === true;
}

/** A change builds the list again, since the tiles show what goes with the event. */
export function choiceFields(app: App, view: ModeView): HTMLElement[] {
  const { choices = [], racing } = view;
  const isOn = (field: string): boolean =>
    choices.some((each) => each.field === field && chosen(app, view, each));
  return choices
    .filter(({ needs }) => needs === undefined || isOn(needs))
    .map((choice) => {
      const isEvent = choice === racing?.event;
      const options = isEvent ? [...choice.options.toReversed(), CUP] : choice.options;
      const current = isEvent && listsCups(app, view) ? CUP.value : chosen(app, view, choice);
      return segmented(choice.label, options, current, (value) => {
        if (isEvent) choose(app, view, LISTS_CUPS, value === CUP.value);
        choose(app, view, choice, value === CUP.value || value);
        refreshScreen(app);
        // The buttons before it may have come or gone.
        const option = `[aria-label="${choice.label}"] [aria-pressed=true]`;
        app.card?.element.querySelector<HTMLElement>(option)?.focus();
      });
    });
}
