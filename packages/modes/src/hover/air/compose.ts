// Makes a circuit from a recipe: a loop of corners, and what each straight between them holds.
import { createRandom } from "hangtime/sim";
import { rounded } from "../../generation/compose.ts";
import type { HoverCourse } from "../course.ts";
import type { SeaLandmark, SeaLayout } from "./layout.ts";
import {
  type Bend,
  bendAt,
  type Corner,
  createPlan,
  distance,
  from,
  onBend,
  type Place,
  type Plan,
  traceBend,
} from "./plan.ts";
import { addScenery, createRoom } from "./scenery.ts";
import { STRETCHES, type StretchName } from "./stretches.ts";

/** A corner, and then what is on the straight after it. */
export type Turn = readonly [...Corner, stretch: StretchName, size?: number, side?: number];

export interface Recipe extends Required<Pick<SeaLayout, "light" | "coast">> {
  name: string;
  /** The straight after the last runs up x = 0 and through the start, and its stretch begins past the line. */
  turns: readonly Turn[];
  /** It stands beyond the outside of this turn, ahead of those who come up to it, or in the middle of the loop. */
  landmark: readonly [kind: SeaLandmark["kind"], turn: number | "middle", size: number];
  /** The share of the shore that has land, and the height of the tallest island (m). */
  land: number;
  relief: number;
  seed: number;
}

const START: Place = { x: 0, z: 0, heading: 0 };
/** How far ahead of the start the line is (m). */
const LINE = 14;
/** A corner's gate reaches from this far inside the racing line, and is this wide (m). */
const CORNER_GATE = { inside: 8, width: 44 };
/** A bend that turns further than this has two gates (rad). */
const LONG_BEND = 1.9;
/** Between the places along a straight where there may be an island (m). */
const SHORE_STEP = 55;
/** The water that is left round a landmark, beyond what any island has (m). */
const LANDMARK_ROOM = 16;
const CHOP = [{ length: 19, amplitude: 0.07, speed: 5.4, direction: 0.9 }];

export function bendsOf(turns: readonly Turn[]): Bend[] {
  const corners = turns.map(([x, z, radius]): Corner => [x, z, radius]);
  return corners.map((corner, i) =>
    bendAt(corners.at(i - 1) as Corner, corner, corners[(i + 1) % corners.length]),
  );
}

export function composeCircuit(recipe: Recipe): HoverCourse & { name: string } {
  const { name, turns, light, coast, land, relief, seed } = recipe;
  const plan = createPlan();
  const bends = bendsOf(turns);
  const shore: Place[] = [];
  plan.line.push([0, LINE]);
  for (const [i, bend] of bends.entries()) {
    const [, , , stretch, size = 0.5, side = 1] = turns.at(i - 1) as Turn;
    const start = i > 0 ? bends[i - 1].exit : from(START, LINE);
    const length = distance(start, bend.entry);
    STRETCHES[stretch](plan, { start, length, size, side });
    for (let along = 0; along < length; along += SHORE_STEP) shore.push(from(start, along));
    shore.push(onBend(bend, 0.5));
    addBend(plan, bend);
  }
  plan.gates.push({ ...from(START, LINE), width: 36 });
  const landmark = placeLandmark(plan, recipe, bends);
  addScenery(plan, createRandom(seed), shore, { land, relief, landmark });
  const course = { mode: "hover", name, tune: "air", light, coast, landmark, laps: 2, waves: CHOP, ...plan };
  return JSON.parse(
    JSON.stringify(course, (_, value) => (typeof value === "number" ? rounded(value, 2) : value)),
  );
}

/** The line hugs a rock, and the gates leave their room on the outside. */
function addBend(plan: Plan, bend: Bend): void {
  const way = Math.sign(bend.turn);
  const { inside, width } = CORNER_GATE;
  traceBend(plan, bend);
  for (const share of Math.abs(bend.turn) > LONG_BEND ? [0.25, 0.75] : [0.5])
    plan.gates.push({ ...from(onBend(bend, share), 0, way * (inside - width / 2)), width });
  const radius = Math.min(bend.radius - inside - 5, 24);
  const rock = { ...from(onBend(bend, 0.5), 0, way * (inside + 5 + radius)), length: 0, radius };
  plan.sandbars.push({ ...rock, radius: radius + 6 });
  plan.islands.push({ ...rock, cliff: 4, height: 4 + radius / 3 });
}

function placeLandmark(
  plan: Plan,
  { landmark: [kind, turn, size] }: Recipe,
  bends: readonly Bend[],
): SeaLandmark {
  if (turn === "middle") {
    const mean = (axis: "x" | "z"): number =>
      bends.reduce((sum, { entry }) => sum + entry[axis], 0) / bends.length;
    return { kind, x: mean("x"), z: mean("z"), heading: 0, size };
  }
  const roomFor = createRoom(plan);
  let place = from(bends[turn].entry, size);
  while (roomFor({ ...place, length: 0, radius: size }) < LANDMARK_ROOM) place = from(place, 5);
  return { kind, ...from(place, 0, 0, Math.PI), size };
}
