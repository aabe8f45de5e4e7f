import { createHoverRun } from "hangtime/modes";
import { clamp, wrapAngle } from "hangtime/vehicles";
import { orbitCamera } from "../../modes/hover/camera.ts";
import { h } from "../../widgets/dom.ts";
import { formatNumber } from "../../widgets/format.ts";
import { button, slider } from "../../widgets/widgets.ts";
import { drawCapsule, drawProbes } from "./overlay.ts";
import { statBars } from "./stat-bars.ts";
import { type Garage, idleActivity, STILL_WATER, type Tab } from "./tab.ts";

const RIPPLE = { length: 14, amplitude: 0.09, speed: 3, direction: 0.6 };
const DEGREE = Math.PI / 180;
/** The camera's distance at a zoom of 1 (m). */
const DISTANCE = 6;

/** How the bike is being looked at. It outlasts a change of bike, so that two can be compared. */
export interface InspectView {
  /** Degrees. */
  turn: number;
  tilt: number;
  zoom: number;
  probes: boolean;
  capsule: boolean;
}

export function createInspectView(): InspectView {
  return { turn: -125, tilt: 14, zoom: 1, probes: false, capsule: false };
}

export function inspectTab(garage: Garage, inspectView: InspectView): Tab {
  const { tune } = garage;
  // It starts with the sun behind it, and is held from wandering off on the ripple.
  const run = createHoverRun({
    ...tune,
    course: { ...STILL_WATER, waves: [RIPPLE] },
    start: { heading: 2.2 },
    stats: { ...tune.stats, drag: 100, lateralDrag: 100 },
  });
  const activity = idleActivity(garage, run, {
    aim(frame) {
      const bike = frame.placementOf(run.player);
      const orbit = {
        heading: bike.heading + inspectView.turn * DEGREE,
        tilt: inspectView.tilt * DEGREE,
        distance: DISTANCE / inspectView.zoom,
      };
      return orbitCamera(frame, { ...bike, y: run.stores.BikeStats.hoverHeight[run.player] }, orbit, 1);
    },
    annotate(batch, camera, frame): void {
      if (inspectView.capsule) drawCapsule(batch, camera, frame.placementOf(run.player));
      if (inspectView.probes) drawProbes(batch, run, camera, frame.placementOf(run.player));
    },
  });

  function viewSlider(
    field: "turn" | "zoom",
    label: string,
    [min, max, step]: number[],
    unit: string,
  ): { element: HTMLElement; set(value: number): void } {
    const element = slider({
      label,
      min,
      max,
      step,
      value: inspectView[field],
      format: (value) => formatNumber(step * Math.round(value / step)) + unit,
      onChange: (value) => Object.assign(inspectView, { [field]: value }),
    });
    const input = element.querySelector("input") as HTMLInputElement;
    return {
      element,
      set(value: number): void {
        input.valueAsNumber = value;
        input.dispatchEvent(new Event("input"));
        // The slider rounds to its step, which would swallow a slow drag.
        inspectView[field] = clamp(value, min, max);
      },
    };
  }

  function toggle(field: "probes" | "capsule", label: string): HTMLElement {
    const element = button(
      label,
      () => {
        inspectView[field] = !inspectView[field];
        element.ariaPressed = String(inspectView[field]);
      },
      { "aria-pressed": String(inspectView[field]) },
    );
    return element;
  }

  const turn = viewSlider("turn", "Turn", [-180, 180, 5], "°");
  const zoom = viewSlider("zoom", "Zoom", [0.6, 1.8, 0.1], "×");
  return {
    activity,
    controls: [
      ...statBars(garage),
      turn.element,
      zoom.element,
      h("div", { class: "segmented" }, toggle("probes", "Probes"), toggle("capsule", "Capsule")),
    ],
    drag(x, y): void {
      turn.set(wrapAngle((inspectView.turn + 0.4 * x) * DEGREE) / DEGREE);
      inspectView.tilt = clamp(inspectView.tilt + 0.2 * y, 0, 35);
    },
    wheel: (amount) => zoom.set(inspectView.zoom * Math.exp(-amount / 800)),
  };
}
