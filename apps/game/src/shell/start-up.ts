import { h } from "../widgets/dom.ts";

/** Runs `start`. If the game cannot run here, the page says why, and is never left blank. */
export async function startOrExplain(root: HTMLElement, start: () => Promise<void>): Promise<void> {
  document.querySelector("#not-started")?.remove();
  try {
    if (document.styleSheets.length === 0)
      throw new Error("This site's Content Security Policy blocks its styles (style-src).");
    await start();
  } catch (error) {
    const cause = h("p", {}, error instanceof Error ? error.message : String(error));
    root.replaceChildren(
      h("div", { class: "apology", role: "alert" }, h("h1", {}, "Hangtime cannot start"), cause),
    );
  }
}
