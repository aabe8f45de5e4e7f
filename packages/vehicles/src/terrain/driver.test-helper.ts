import { host, lib } from "../host.test-helper.ts";

export const KINDS = ["Bmx", "Rover", "Hover"];

const IN_METRES = {
  gravity: 9.8,
  topSpeed: 12,
  minSpeed: 0,
  pedal: 4,
  brake: 8,
  landingTolerance: 3.2,
  topSpin: 0,
};

export const isFall = ({ type, hazard }) => type === "fall" || hazard === "gap";

/** One vehicle of any kind, in metres, that sets off from the origin along +x. */
export function driver(kind, terrain, { speed = 0, throttle = 0, stats = {} } = {}) {
  const game = host(kind, { terrain: { terrain } });
  const facing = kind === "Bmx" ? {} : { heading: Math.PI / 2 };
  const entity = game.spawn({ ...facing, speed, stats: kind === "Bmx" ? { ...IN_METRES, ...stats } : stats });
  game.Controls.throttle[entity] = throttle;
  game.Controls.hop[entity] = 0;
  return {
    ...game,
    entity,
    rideHeight: kind === "Hover" ? 1.2 : 0,
    /** In the air. */
    gravity: { Bmx: 9.8, Rover: 1.62, Hover: 12.5 }[kind],
    speed: () => lib[`${kind.toLowerCase()}Speed`](game, entity),
    place: (start) => lib[`place${kind}`](game.context, entity, { ...facing, ...start }),
  };
}
