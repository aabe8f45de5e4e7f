import { readLink, verifyReplay, writeReplayFile } from "hangtime/modes";

/** The text of a run's replay file. It takes a simulation, for the evidence that a link leaves out. */
export function fileOfLink(link: string): string {
  return writeReplayFile(verifyReplay(readLink(link)).replay);
}
