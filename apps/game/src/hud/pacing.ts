import { TICKS_PER_SECOND } from "hangtime/sim";

const READING_TICKS = 2.5 * TICKS_PER_SECOND;

/**
 * Gives a coach's lines time to be read. One that is new to this run shows at once, since it is about what is
 * happening now. Silence, or a line seen before, waits its turn.
 */
export function createHintPacer(): (line: string | undefined, tick: number) => string | undefined {
  const seen = new Set<string | undefined>();
  let shown: string | undefined;
  let since = 0;
  return (line, tick) => {
    // The run was retried or rewound.
    if (tick < since || tick === 0) seen.clear();
    const isNew = line !== undefined && !seen.has(line);
    const isRead = shown === undefined || seen.size === 0 || tick >= since + READING_TICKS;
    if (line !== shown && (isNew || isRead)) [shown, since] = [line, tick];
    if (tick > 0) seen.add(shown);
    return shown;
  };
}
