import { type Claim, type Replay, writeLink } from "hangtime/modes";
import { courseName, dotted } from "../session/describe.ts";
import { type App, showCard } from "../shell/app.ts";
import { replayFileOf } from "../solver/replay-file.ts";
import { isEndless, type Marks } from "../storage/marks.ts";
import { copyText } from "./clipboard.ts";
import { h } from "./dom.ts";
import { download } from "./files.ts";
import { formatTime } from "./format.ts";
import { markText, scoreText } from "./marks.ts";
import { reportingRefusal, stepAside } from "./message.ts";
import { remarks } from "./remarks.ts";
import { button, panel } from "./widgets.ts";

/** Chat programs cut or refuse a longer message (characters). */
const LONGEST_FOR_CHAT = 2000;

/** Stands where an address would, in a code, to tell a friend what they have been sent. */
const CODE_PREFIX = "hangtime";

/** Whether an address works only on this computer, and may give away a path on it. */
export function isLocal({ protocol, hostname }: Pick<URL, "protocol" | "hostname">): boolean {
  return (
    !/^https?:$/.test(protocol) || /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname)
  );
}

/** A hosted game gives a link to itself. Any other gives a code, which every copy of the game opens when it is pasted. */
export function showShare(app: App, replay: Claim | Replay, marks: Marks = {}): void {
  const back = stepAside(app);
  const hasRun = replay.result.ticks > 0;
  const isCode = isLocal(location);
  const [thing, form] = [hasRun ? "run" : "course", isCode ? "code" : "link"];
  const link = writeLink(replay, { base: isCode ? CODE_PREFIX : location.href });
  const isLong = link.length > LONGEST_FOR_CHAT;
  const field = h("input", {
    type: "text",
    readonly: true,
    value: link,
    "aria-label": "Link",
    onfocus: () => field.select(),
  });
  const advice = [
    `The whole ${thing} is in this ${form}.`,
    isCode
      ? "The game is running on your own computer, so your friend pastes the code into Replays in their own copy."
      : `Whoever opens it can ${hasRun ? "watch it and race it" : "ride it"}.`,
    isLong ? "It is too long for most chat programs. Send the file, which they can drop on the game." : "",
  ];
  const status = h("p", { class: "text", role: "status" });

  async function copy(): Promise<void> {
    if (await copyText(link)) status.textContent = "Copied.";
    else {
      status.textContent = `This page may not use the clipboard. The ${form} is selected: copy it from there.`;
      field.focus();
    }
  }

  const result = markText(marks);
  const length = result ?? (hasRun && !isEndless(replay) && formatTime(replay.result.ticks));
  const name = [replay.setup.course.name ?? replay.mode.id, length].filter(Boolean).join(" ");
  async function save(): Promise<void> {
    status.textContent = "Making the file…";
    await reportingRefusal(app, "That cannot be saved", async () =>
      download(name, await replayFileOf(replay)),
    );
    status.textContent = "";
  }
  const primary = { class: "primary", autofocus: true };
  const buttons = h(
    "div",
    { class: "row" },
    button(`Copy ${form}`, copy, isLong ? {} : primary),
    button(hasRun ? "Save replay file" : "Save file", save, isLong ? primary : {}),
  );
  const text = h("p", { class: "text" }, advice.join(" "));
  const element = panel(
    "Share",
    { kind: "centred", back },
    result && h("p", { class: "subtitle" }, dotted(courseName(replay), result, scoreText(marks))),
    ...remarks(replay),
    text,
    field,
    buttons,
    status,
  );
  showCard(app, { element, back });
}
