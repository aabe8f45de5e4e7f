// Packs a run's commands as a series of changes, modelled on how people drive: keys jump between rest and
// full travel, while sticks move a little at a time, on every fourth tick. It is part of the link format.
import {
  AXES,
  AXIS_STEPS,
  BUTTONS,
  type Command,
  commandsOf,
  endOfHold,
  levelIn,
  withLevel,
} from "../core/command.ts";
import { type BitCoder, readBits, writeBits } from "./bit-coder.ts";

const CONTROLS = AXES.length + BUTTONS.length;

/** Where each kind of decision's contexts begin. */
const [USED, CHANGED, TO_KEY_LEVEL, KEY_LEVEL, DIRECTION, PHASE, EVEN_ODDS, STEP, WAIT] = [
  0, 256, 512, 640, 704, 768, 800, 1024, 2048,
];

/** The contexts that one number takes. */
const NUMBER_CONTEXTS = 64;

/** Seats follow one another, and share what the coder has learnt. */
export function packCommands(commands: Uint32Array, seats = 1): Uint8Array {
  return writeBits((code) => {
    for (let seat = 0; seat < seats; seat++)
      codeCommands(code, commands.length / seats, commandsOf(commands, seat, seats));
  });
}

/** Throws a RangeError on bytes that are not `ticks` commands for each seat. */
export function unpackCommands(bytes: Uint8Array, ticks: number, seats = 1): Uint32Array {
  const commands = new Uint32Array(ticks * seats);
  const own = new Uint32Array(ticks);
  readBits(bytes, (code) => {
    for (let seat = 0; seat < seats; seat++) {
      codeCommands(code, ticks, new Uint32Array(0), own);
      for (let tick = 0; tick < ticks; tick++) commands[tick * seats + seat] = own[tick];
    }
  });
  return commands;
}

/** A writer takes its bits from `source`. A reader has none, and fills `result`. */
function codeCommands(code: BitCoder, ticks: number, source: Uint32Array, result?: Uint32Array): void {
  const everHeld = source.reduce((all, command) => all | command, 0);
  const controls = Array.from({ length: CONTROLS }, (_, i) => i).filter((control) =>
    code(USED + control, levelIn(everHeld, control) !== 0),
  );
  /** How each control moved at the last change. */
  const moves = new Int8Array(CONTROLS);
  let command: Command = 0;

  for (let start = 0; start < ticks; ) {
    let changes = 0;
    let analogue = false;
    for (const control of controls) {
      const from = levelIn(command, control);
      const wanted = levelIn(source[start] ?? 0, control);
      const context =
        CHANGED +
        32 * control +
        8 * kindOf(from) +
        4 * Number(moves[control] !== 0) +
        2 * Math.min(changes, 1) +
        Number(analogue);
      let to = from;
      if (code(context, wanted !== from)) {
        to = control < AXES.length ? codeLevel(code, control, from, wanted, moves[control]) : 1 - from;
        changes++;
      }
      analogue ||= kindOf(to) === PARTIAL;
      moves[control] = to - from;
      command = withLevel(command, control, to);
    }
    const style = analogue ? 2 : Number(levelIn(command, controls[1] ?? 0) === 0);
    const end = codeEnd(code, start, endOfHold(source, start), style);
    if (end > ticks) throw new RangeError("a control is held past the end of the run");
    result?.fill(command, start, end);
    start = end;
  }
}

const PARTIAL = 3;

/** At rest, fully one way, fully the other, or in between. */
function kindOf(level: number): number {
  if (level === 0) return 0;
  return Math.abs(level) === AXIS_STEPS ? 1 + Number(level < 0) : PARTIAL;
}

function codeLevel(code: BitCoder, axis: number, from: number, to: number, lastMove: number): number {
  const where = 4 * axis + kindOf(from);
  const isKeyLike = kindOf(to) !== PARTIAL && Math.abs(to - from) > AXIS_STEPS / 2;
  if (code(TO_KEY_LEVEL + where, isKeyLike)) {
    if (from !== 0 && code(KEY_LEVEL + 2 * where, to === 0)) return 0;
    return code(KEY_LEVEL + 2 * where + 1, to > 0) ? AXIS_STEPS : -AXIS_STEPS;
  }
  const rising = code(DIRECTION + 3 * where + 1 + Math.sign(lastMove), to > from);
  const size = codeNumber(
    code,
    STEP + NUMBER_CONTEXTS * (4 * axis + Math.min(3, Math.abs(lastMove))),
    Math.abs(to - from),
  );
  const level = rising ? from + size : from - size;
  if (Math.abs(level) > AXIS_STEPS) throw new RangeError("an axis is past full travel");
  return level;
}

/** The tick on which a hold ends: its place among four, which frames and sticks make regular, then the fours. */
function codeEnd(code: BitCoder, start: number, end: number, style: number): number {
  const odd = Number(code(PHASE + 2 * Number(style === 2) + (start & 1), (end & 1) === 1));
  const late = Number(code(PHASE + 4 + 2 * Number(style === 2) + odd, (end & 2) === 2));
  const phase = 2 * late + odd;
  const earliest = start + 1 + ((phase - start - 1) & 3);
  return earliest + 4 * (codeNumber(code, WAIT + NUMBER_CONTEXTS * style, (end - earliest) / 4 + 1) - 1);
}

/** A whole number from 1: how many binary digits it has, then those digits. */
function codeNumber(code: BitCoder, contexts: number, value: number): number {
  let digits = 0;
  while (digits < 24 && code(contexts + digits, value >> (digits + 1) > 0)) digits++;
  let result = 1;
  for (let place = digits - 1; place >= 0; place--) {
    const context = place === digits - 1 ? contexts + 32 + digits : EVEN_ODDS;
    result = 2 * result + Number(code(context, ((value >> place) & 1) === 1));
  }
  return result;
}
