import { cos, HOVER_BIKE_NAMES, type HoverBikeName, type HoverStart, sin } from "hangtime/vehicles";
import { seatCount } from "../core/run.ts";
import type { HoverSetup } from "./course.ts";

/** A place on the starting grid. */
export interface Slot {
  bike: HoverBikeName;
  start: HoverStart;
  /** In front of the seats' line (m). */
  ahead: number;
}

/** Between one seat's bike and the next (m). Eight fit between the buoys of any built-in gate. */
const SEAT_SPACING = 1.5;

/** Each rival's place, to the right of the start and ahead (m), and its lane through the gates. */
export const RIVAL_SLOTS = [
  { aside: -3, ahead: 2.5, lane: -0.15 },
  { aside: 3, ahead: 2.5, lane: 0.15 },
  { aside: -6, ahead: 5, lane: -0.3 },
  { aside: 6, ahead: 5, lane: 0.3 },
];

/** The seats stand abreast, and the rivals in front of them. */
export function gridFor(setup: HoverSetup): { seats: Slot[]; rivals: Slot[] } {
  const { bike: usual = "racer", bikes = [], start = {} } = setup;
  const { x = 0, z = 0, heading = 0, speed } = start;
  const at = (aside: number, ahead: number): HoverStart => ({
    x: x + ahead * sin(heading) + aside * cos(heading),
    z: z + ahead * cos(heading) - aside * sin(heading),
    heading,
    speed,
  });
  const count = seatCount(setup);
  const seats = Array.from({ length: count }, (_, seat) => ({
    bike: bikes[seat] ?? usual,
    start: { ...start, ...at(SEAT_SPACING * (seat - (count - 1) / 2), 0) },
    ahead: 0,
  }));
  const spare = HOVER_BIKE_NAMES.filter((name) => setup.rivals && seats.every(({ bike }) => bike !== name));
  const rivals = spare.map((bike, i) => {
    const { aside, ahead } = RIVAL_SLOTS[i];
    return { bike, start: at(aside, ahead), ahead };
  });
  return { seats, rivals };
}
