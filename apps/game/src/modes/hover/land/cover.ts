import { createLand, type HoverRun, type Island, type Land } from "hangtime/modes";
import { bulkOf } from "../landmarks/landmarks.ts";

/** What stands on the land and is only drawn, as a height that a camera must stay above. */
export function createCover({ course: { landmark }, circuit }: HoverRun, crags: readonly Island[]): Land {
  return createLand({ islands: landmark ? [...crags, bulkOf(landmark, circuit.land)] : crags });
}
