// What one trial really did. Nothing is kept during a search: the smallest case is run again, with recording on.

export interface Sample {
  tick: number;
  value: number;
  min: number;
  max: number;
}

export interface Recording {
  quantities: Map<string, Sample[]>;
}

/** A check is synchronous, so there is one at a time, and no law has to pass it along. */
const current = undefined as Recording | undefined;

export function recordSample(what: string, tick: number, value: number, min: number, max: number): void {
  current?.quantities.set(what, [{ tick, value, min, max }]);
}
