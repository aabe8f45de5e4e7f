// Why an edit cannot be made, in the author's words. The library decides what a course may hold.
import { type BmxCourse, InputError, LIMITS, readCourse } from "hangtime/modes";
import { createGround, findSetPieceFault } from "hangtime/vehicles";
import { type Excerpt, excerptOf, pitfallsOf } from "./excerpt.ts";
import { changeBetween } from "./history.ts";
import { capitalised, KINDS, PIECE_KINDS, type PieceKind } from "./kinds.ts";
import { countBelow } from "./lines.ts";
import { type Attempt, type Edit, type Part, piecesOf } from "./parts.ts";

/** An edit is held to within this of the obstacle (units). */
const NEAR_ENOUGH = 0.25;

/** Refuses an edit that leaves a fault near what it changed. */
function checked(before: BmxCourse, attempt: Attempt): Attempt {
  if (typeof attempt === "string") return attempt;
  const { course } = attempt;
  const change = changeBetween(before, course);
  if (!change) return attempt;
  if (change.grows && countOf(course) > LIMITS.objects)
    return `A course holds at most ${LIMITS.objects} points and pieces.`;
  const excerpt = excerptOf(course, change.left, change.right);
  return findLayoutFault(excerpt, attempt.part) ?? findFootless(course, excerpt) ?? attempt;
}

/** The edit if it is allowed. Otherwise `unchanged`, with the cause. */
export function ifAllowed(unchanged: Edit, attempt: Attempt): Edit {
  const outcome = checked(unchanged.course, attempt);
  return typeof outcome === "string" ? { ...unchanged, warning: outcome } : outcome;
}

/** The whole of an edit that goes `distance`, or else a share of it that ends at an obstacle, with the cause. */
export function asFarAsAllowed(unchanged: Edit, distance: number, attempt: (share: number) => Attempt): Edit {
  const whole = checked(unchanged.course, attempt(1));
  if (typeof whole !== "string") return whole;
  let [best, cause, low, high] = [unchanged, whole, 0, 1];
  const grain = NEAR_ENOUGH / Math.min(distance, 4 * LIMITS.coordinate);
  // It backs away from the end in growing steps before it halves, so as to stop at the last obstacle on the way.
  for (let step = 16 * grain; high - low > grain; step *= 3) {
    const share = Math.max((low + high) / 2, high - step);
    const outcome = checked(unchanged.course, attempt(share));
    if (typeof outcome === "string") [cause, high] = [outcome, share];
    else [best, low] = [outcome, share];
  }
  return { ...best, warning: best.warning ? `${cause} ${best.warning}` : cause };
}

/** What opening the whole course as a file would say against it. Too slow for each frame of a drag. */
export function refusalOf(course: BmxCourse): string | undefined {
  try {
    readCourse(course);
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return `${capitalised(error.message)}.`;
    throw error;
  }
}

function countOf(course: BmxCourse): number {
  let count = course.ground.length;
  for (const kind of PIECE_KINDS) count += piecesOf(course, kind).length;
  for (const deck of course.decks ?? []) for (const list of Object.values(deck)) count += list.length;
  return count;
}

function findLayoutFault({ ground, ...layout }: Excerpt, inHand?: Part): string | undefined {
  const fault = findSetPieceFault(createGround(ground), layout);
  if (!fault) return undefined;
  const [kind, , inner] = fault.at as [PieceKind, number, (PieceKind | "points")?];
  if (inner === "points") return "A deck's points need more room than that.";
  const noun = capitalised(KINDS[inner ?? kind].noun);
  const other = PIECE_KINDS.find((each) => fault.cause.includes(`overlaps ${each}`));
  if (other && other === inHand?.kind)
    return `${capitalised(KINDS[other].noun)} cannot overlap ${KINDS[inner ?? kind].noun}.`;
  if (other) return `${noun} cannot overlap ${KINDS[other].noun}.`;
  if (inner) return `${noun} must stay within its deck.`;
  if (fault.cause.includes("meets the ground")) return "A deck must stay above the ground.";
  if (fault.cause.includes("walls[")) return "A deck must stay above a wall.";
  return `${noun} cannot go there: ${fault.cause}.`;
}

function findFootless({ ground, checkpoints = [] }: BmxCourse, excerpt: Excerpt): string | undefined {
  for (const [kind, from, to] of pitfallsOf(excerpt)) {
    if (from <= ground[0][0] && ground[0][0] < to) return `The start cannot be in ${KINDS[kind].noun}.`;
    if (checkpoints[countBelow(checkpoints, from, Number)] < to)
      return `A checkpoint cannot be in ${KINDS[kind].noun}.`;
  }
  return undefined;
}
