import "../styles/base.css";
import "../styles/widgets.css";
import "../styles/cards.css";
import "../styles/title.css";
import "../styles/hud.css";
import "../styles/touch.css";
import { soundMenus } from "../audio/menus.ts";
import { createSpeaker } from "../audio/speaker.ts";
import { createDevices, releaseControls } from "../input/controls.ts";
import { listenToKeys } from "../input/keyboard.ts";
import { createPadReader, padSlots } from "../input/pad.ts";
import { createTouchLayer } from "../input/touch.ts";
import { VIEWS } from "../modes/views.ts";
import { createStage, type Stage } from "../render/stage.ts";
import { createSolver } from "../solver/jobs.ts";
import { openSaves, type Saves } from "../storage/saves.ts";
import { h } from "../widgets/dom.ts";
import { createStorageNotice } from "../widgets/storage-notice.ts";
import type { App } from "./app.ts";
import { agePresses, claimsKey, extendGuard, handlePress } from "./dispatch.ts";
import { followHistory } from "./history.ts";
import { listenForOpenings, openAddress } from "./open.ts";
import { travelTo } from "./router.ts";
import { SCREEN_TABLE } from "./screen-table.ts";

/** A longer gap between frames means that the player was not there for it (s). */
const LONGEST_FRAME = 1;

const root = document.querySelector("main") as HTMLElement;

Promise.all([createStage(), openSaves(VIEWS.flatMap(({ collections = [] }) => collections))]).then(
  ([stage, saves]) => start(stage, saves),
  (error: Error) => {
    const advice =
      "Hangtime draws with WebGL, which this browser has turned off or lacks. Turn on graphics acceleration in its settings, or try another browser.";
    root.replaceChildren(
      h(
        "div",
        { class: "apology", role: "alert" },
        h("h1", {}, "No picture"),
        h("p", {}, advice),
        h("small", {}, error.message),
      ),
    );
  },
);

function start(stage: Stage, saves: Saves): void {
  const controls = createDevices(matchMedia("(pointer: coarse)").matches ? "touch" : "keys", (device, id) =>
    handlePress(app, device, id),
  );
  const layers = { activity: h("div", { class: "layer" }), card: h("div", { class: "layer" }) };
  const history = followHistory({
    onTravel: (trail) => travelTo(app, trail),
    onAddress: (fragment) => openAddress(app, fragment),
  });
  const app: App = {
    stage,
    saves,
    controls,
    layers,
    history,
    speaker: createSpeaker(),
    solver: createSolver(saves.store),
    screenTable: SCREEN_TABLE,
    screens: [],
    opened: [],
    focusHistory: [],
    guard: 0,
  };
  const pads = createPadReader(controls.pad);
  const touch = createTouchLayer(controls.touch);
  const surface = h("div", { class: "surface" }, stage.canvas, touch.element);
  const notice = createStorageNotice(saves);
  root.replaceChildren(surface, layers.activity, layers.card, notice.element);

  listenToKeys(controls.keys, surface, (code) => claimsKey(app, code));
  addEventListener("pointerdown", ({ pointerType }) => {
    controls.inHand = pointerType === "mouse" ? "keys" : "touch";
    extendGuard(app);
  });

  const interrupt = (): void => {
    releaseControls(controls);
    app.activity?.interrupt?.();
  };
  addEventListener("blur", interrupt);
  document.addEventListener("visibilitychange", interrupt);
  // The Esc that leaves full screen never reaches the page, and was most likely meant as a pause.
  document.addEventListener("fullscreenchange", () => document.fullscreenElement ?? interrupt());
  stage.canvas.addEventListener("webglcontextlost", interrupt);

  let then: number | undefined;
  requestAnimationFrame(function frame(now: number): void {
    requestAnimationFrame(frame);
    const seconds = (now - (then ?? now)) / 1000;
    then = now;
    // A frame that its host has hidden has no shape for a camera to fit.
    if (innerWidth === 0 || innerHeight === 0) return;
    agePresses(app, seconds);
    const padLost = pads.poll(padSlots(), saves.settings.deadZone);
    // A wireless pad that is lying idle turns itself off, which is no reason to stop.
    if ((padLost && controls.inHand === "pad") || seconds > LONGEST_FRAME) app.activity?.interrupt?.();

    root.dataset.device = controls.inHand;
    touch.element.ariaHidden = String(controls.inHand !== "touch");
    app.speaker.setVolume(saves.settings.muted ? 0 : saves.settings.volume);
    notice.update(app.card !== undefined);
    stage.fit();
    app.activity?.frame(seconds > LONGEST_FRAME ? 0 : seconds);
    app.card?.frame?.();
    layers.card.classList.toggle("guarded", app.guard > 0);
    touch.show(app.card ? undefined : app.activity?.scheme?.());
  });
  soundMenus(app.speaker, layers.card);
  if (history.restored) travelTo(app, history.restored);
  else openAddress(app, location.hash.slice(1));
  listenForOpenings(app);
}
