// What is run under each mutant: the rides that say whether it changes anything, and the laws.
import fc from "fast-check";
import { bmxLaws, checkLaw, hoverLaws, type Law, roverLaws } from "hangtime/laws";
import { BMX_AIR, HOVER_AIR, ROVER_AIR } from "hangtime/vehicles";

export { planRides, ride } from "./rides.ts";

/** Each vehicle in each tune. No law changes a tune, so the laws of rolling back and of no damping need their own. */
const SUBJECTS: readonly (() => Law[])[] = [
  () => bmxLaws(),
  () => bmxLaws({ stats: BMX_AIR }),
  () => bmxLaws({ stats: { ...BMX_AIR, drag: 0, minSpeed: 0, bumps: 1 } }),
  () => roverLaws(),
  () => roverLaws({ stats: ROVER_AIR }),
  () => hoverLaws(),
  () => hoverLaws({ stats: HOVER_AIR.racer }),
  () => hoverLaws({ stats: { hoverDamp: 0 } }).filter(({ name }) => name.startsWith("with no damping")),
];

type LawPlace = [subject: number, law: number];

export function listLaws(): LawPlace[] {
  return SUBJECTS.flatMap((laws, subject) =>
    laws().flatMap(({ skip }, law): LawPlace[] => (skip ? [] : [[subject, law]])),
  );
}

/** Throws if the law breaks within its default runs. */
export function tryLaw([subject, index]: LawPlace): void {
  const law = SUBJECTS[subject]()[index];
  checkLaw({ ...law, trials: fc.noShrink(law.trials) }, { pages: false, onSkip: () => {} });
}
