// Where the rider's joints are, in bike space.
import { GRABS, type Grab, lerp } from "hangtime/vehicles";

export const BRACKET = [-3.5, 10] as const;
export const GRIP = [11.5, 38] as const;
export const CRANK = 5;

export const JOINTS = ["hip", "shoulder", "head", "nearFoot", "farFoot", "nearHand", "farHand"] as const;
export type Joint = (typeof JOINTS)[number];
type Posture = Record<Joint, readonly [x: number, y: number]>;

/** How a rider is holding themselves. */
export interface Carriage {
  crankTurn: number;
  /** 0 standing, 1 folded over the bars, and below 0 at full stretch. */
  crouch: number;
  /** Weight back (-1) or forward (1). */
  lean: number;
  /** 0 holding on, 1 with arms and legs flung out. */
  sprawl: number;
  /** How far into each grab, from 0 to 1. */
  grabs?: Record<Grab, number>;
}

/** Tall, flat and long, so that each is known by its outline at any size. */
// biome-ignore format: a table
const GRAB_POSTURES: Record<Grab, Partial<Posture>> = {
  "no-hander": { hip: [-1, 40], shoulder: [-3, 59], head: [-2, 69], nearHand: [-23, 70], farHand: [17, 70] },
  tabletop: {
    hip: [-13, 48], shoulder: [5, 53], head: [13, 59],
    nearFoot: [-6, 25], farFoot: [-1, 26], nearHand: [11.5, 32], farHand: [13, 33],
  },
  superman: { hip: [-28, 50], shoulder: [-9, 47], head: [-1, 54], nearFoot: [-62, 54], farFoot: [-61, 61] },
};

const SPRAWLED: Partial<Posture> = {
  nearFoot: [6, 14],
  farFoot: [-16, 12],
  nearHand: [22, 34],
  farHand: [20, 54],
};

export function postureOf(carriage: Carriage): Posture {
  const posture = riding(carriage);
  function blend(toward: Partial<Posture>, share: number): void {
    for (const joint of JOINTS) {
      const [[x, y], [toX, toY]] = [posture[joint], toward[joint] ?? posture[joint]];
      posture[joint] = [lerp(x, toX, share), lerp(y, toY, share)];
    }
  }
  for (const grab of GRABS) blend(GRAB_POSTURES[grab], carriage.grabs?.[grab] ?? 0);
  blend(SPRAWLED, carriage.sprawl);
  return posture;
}

function riding({ crouch, lean, crankTurn }: Carriage): Posture {
  const [pedalX, pedalY] = [CRANK * Math.cos(crankTurn), -CRANK * Math.sin(crankTurn)];
  const hipX = -8.5 - 7 * crouch + 4 * lean;
  const hipY = 41.5 - 12 * crouch + 0.7 * Math.sin(2 * crankTurn);
  const back = 0.8 - 0.42 * crouch - 0.12 * lean;
  const [shoulderX, shoulderY] = [hipX + 19 * Math.cos(back), hipY + 19 * Math.sin(back)];
  return {
    hip: [hipX, hipY],
    shoulder: [shoulderX, shoulderY],
    head: [shoulderX + 5.5 + 2 * crouch, shoulderY + 8.5 - 2 * crouch],
    nearFoot: [BRACKET[0] + pedalX, BRACKET[1] + pedalY + 2],
    farFoot: [BRACKET[0] - pedalX, BRACKET[1] - pedalY + 2],
    nearHand: GRIP,
    farHand: [GRIP[0] + 1, GRIP[1]],
  };
}
