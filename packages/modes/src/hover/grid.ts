import { cos, HOVER_BIKE_NAMES, type HoverBikeName, type HoverStart, sin } from "hangtime/vehicles";
import { seatCount } from "../core/run.ts";
import { difficultyOf, type HoverSetup } from "./course.ts";

/** A place on the starting grid. */
export interface Slot {
  bike: HoverBikeName;
  start: HoverStart;
  /** In front of the seats' line (m). */
  ahead: number;
}

export interface RivalSlot extends Slot {
  /** Where it passes a gate, from -1 at the left buoy to 1 at the right. */
  lane: number;
}

/** Between one seat's bike and the next (m). Eight fit between the buoys of any built-in gate. */
const SEAT_SPACING = 1.5;

/** Each rival's place, to the right of the start and ahead (m), and its lane through the gates. */
const STAGGERED = [
  { aside: -3.5, ahead: 3, lane: -0.15 },
  { aside: 3.5, ahead: 6, lane: 0.15 },
  { aside: -5.5, ahead: 9, lane: -0.3 },
  { aside: 5.5, ahead: 12, lane: 0.3 },
];
/** In a race that has no difficulty. */
const IN_ROWS = [
  { aside: -3, ahead: 2.5, lane: -0.15 },
  { aside: 3, ahead: 2.5, lane: 0.15 },
  { aside: -6, ahead: 5, lane: -0.3 },
  { aside: 6, ahead: 5, lane: 0.3 },
];

/** The seats stand abreast, and the rivals in front of them. */
export function gridFor(setup: HoverSetup): { seats: Slot[]; rivals: RivalSlot[] } {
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
  const places = difficultyOf(setup) ? STAGGERED : IN_ROWS;
  const rivals = spare.map((bike, i) => {
    const { aside, ahead, lane } = places[i];
    return { bike, start: at(aside, ahead), ahead, lane };
  });
  return { seats, rivals };
}
