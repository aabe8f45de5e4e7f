import type { Note } from "./synth.ts";

/** A run of soft notes, given in semitones above C5. Every mode's good news is in this one key. */
export function chime(semitones: readonly number[], gap = 0.07): Note[] {
  return semitones.map((semitone, i) => ({
    timbre: "triangle",
    pitch: 523.25 * 2 ** (semitone / 12),
    seconds: 0.5,
    gain: 0.2,
    delay: i * gap,
  }));
}

export const CHECKPOINT_CHIME: readonly Note[] = chime([7, 14]);
export const FINISH_CHIME: readonly Note[] = chime([0, 4, 7, 12, 16, 19], 0.09);
