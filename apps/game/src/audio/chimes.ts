import type { Medal } from "hangtime/modes";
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

/** A pentatonic scale, in semitones, which the chain climbs. */
const CHAIN_NOTES = [-5, -3, 0, 2, 4, 7, 9, 12, 14, 16];

/** For a chain that has just risen from this length. */
export function chainChime(chain: number): Note[] {
  return chime(CHAIN_NOTES.slice(chain - 1, chain + 1), 0.08).map((note) => ({
    ...note,
    timbre: "square",
    gain: 0.06,
  }));
}

export const CHECKPOINT_CHIME: readonly Note[] = chime([7, 14]);
export const FINISH_CHIME: readonly Note[] = chime([0, 4, 7, 12, 16, 19], 0.09);

/** High, so that it rings over a fanfare. */
export const NEW_BEST_CHIME: readonly Note[] = chime([19, 24, 19, 24, 28], 0.055);

/** A better medal climbs higher. */
export const MEDAL_FANFARES: Record<Medal, readonly Note[]> = {
  bronze: fanfare([-5, -5], [-5, 0]),
  silver: fanfare([-5, -5, 0], [-5, 0, 4]),
  gold: fanfare([-5, -5, 0, 4, 7], [0, 4, 7, 12]),
};

/** A call on brass, and the chord that it leads to. */
function fanfare(call: readonly number[], chord: readonly number[], gap = 0.11): Note[] {
  const brass = { timbre: "sawtooth", gain: 0.1 } as const;
  return [
    ...chime(call, gap).map((note) => ({ ...note, ...brass, seconds: 0.3 })),
    ...chime(chord, 0).map((note) => ({ ...note, ...brass, seconds: 1.4, delay: call.length * gap })),
  ];
}
