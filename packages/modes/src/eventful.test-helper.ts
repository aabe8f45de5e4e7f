// For each mode, and for tunes with events of their own, a short scenario of two seats in which every kind of event happens.
const GO = { throttle: 1 };
const second = (...inputs) => inputs.map((held) => ({ ...held, seat: 1 }));

export const EVENTFUL = {
  bmx: {
    events: "launch land crash checkpoint return finish",
    // biome-ignore format: one line of ground
    course: { mode: "bmx", ground: [[0, 0], [300, 0], [450, 60, 10], [600, 0], [1500, 0]], checkpoints: [200], finish: 1000 },
    seats: 2,
    start: { speed: 450 },
    inputs: [
      { ticks: 80, ...GO },
      { ticks: 160 },
      { ticks: 900, ...GO },
      ...second({ ticks: 60, ...GO }, { ticks: 1, checkpoint: true }, { ticks: 1500, ...GO }),
    ],
  },
  rover: {
    events: "hop land can stall bump checkpoint finish",
    // biome-ignore format: one line of objects
    course: { mode: "rover", length: 90, halfWidth: 12, cans: [[0, 10]], craters: [[0, 30, 3]], boulders: [[2, 70, 2]], checkpoints: [40], relief: { height: 1, wavelength: 40 } },
    seats: 2,
    start: { speed: 12 },
    inputs: [{ ticks: 120, ...GO }, { ticks: 1500, hop: true, ...GO }, ...second({ ticks: 1800, ...GO })],
  },
  "rover in the air": {
    events: "launch hop land score bump can stall crash return checkpoint finish",
    // biome-ignore format: a line for the way, and one for each kind of thing on it
    course: {
      mode: "rover", tune: "air", path: [[0, 0, 0, 12], [0, 120, 0, 12], [10, 260, -4, 12]], checkpoints: [2], length: 200,
      ridges: [{ x: 0, z: 30, heading: 0, length: 24, height: 2, before: 16, after: 8, sharp: 1 }],
      rilles: [{ x: 0, z: 60, heading: 0, length: 60, width: 12, depth: 12, rim: 0.5, meander: 0 }],
      cans: [[0, 50, 7]], bowls: [[0, 185, 8, 1, 0]], craters: [[0, 185, 6]],
    },
    seats: 2,
    start: { speed: 20 },
    inputs: [
      { ticks: 185, ...GO },
      { ticks: 90, hop: true },
      { ticks: 150, drift: true, steer: 1 },
      { ticks: 1800, ...GO },
      ...second(
        { ticks: 70, throttle: -1 },
        { ticks: 900, throttle: 0.25 },
        { ticks: 200, ...GO },
        { ticks: 2400, hop: true, ...GO },
      ),
    ],
  },
  hover: {
    events: "launch land bump boost charge turbo checkpoint miss return lap finish",
    course: {
      mode: "hover",
      laps: 1,
      waves: [{ length: 40, amplitude: 1.6, speed: 9, direction: 3.14 }],
      gates: [
        { x: 0, z: 20, heading: 0, width: 30 },
        { x: 0, z: 130, heading: 0, width: 40 },
      ],
      rocks: [[-2, 60, 1]],
    },
    seats: 2,
    rivals: true,
    start: { speed: 22, meter: 0.3 },
    inputs: [
      { ticks: 1500, boost: true, ...GO },
      ...second(
        { ticks: 130, ...GO },
        { ticks: 80, steer: 0.3, drift: true, ...GO },
        { ticks: 620, ...GO },
        { ticks: 1, checkpoint: true },
        { ticks: 1500, ...GO },
      ),
    ],
  },
  "hover in the air": {
    events: "start pump launch trick land score crash boost charge turbo bump checkpoint return lap finish",
    // biome-ignore format: a line for each kind of thing
    course: {
      mode: "hover", tune: "air", laps: 1,
      gates: [{ x: 0, z: 15, heading: 0, width: 30 }, { x: 0, z: 190, heading: 0, width: 40 }],
      ramps: [{ x: 0, z: 40, heading: 0, length: 16, width: 6, height: 4 }],
      swells: [{ x: 0, z: 110, radius: 50, length: 30, amplitude: 1, speed: 12, direction: 0, sharp: 0.2 }],
      sandbars: [{ x: 0, z: 170, heading: 1.57, length: 40, radius: 10 }],
      walls: [{ x: 22, z: 30, heading: 0, length: 100, radius: 2, height: 5 }],
    },
    seats: 2,
    start: { speed: 26 },
    inputs: [
      { ticks: 10, ...GO },
      { ticks: 170, boost: true, ...GO },
      { ticks: 30, lean: -1, ...GO },
      { ticks: 20, drift: true, ...GO },
      { ticks: 1200, lean: 0.25, boost: true, ...GO },
      ...second(
        { ticks: 80, ...GO },
        { ticks: 100, steer: 1, drift: true, ...GO },
        { ticks: 160, ...GO },
        { ticks: 1, checkpoint: true },
        { ticks: 400, ...GO },
        { ticks: 10, drift: true, ...GO },
        { ticks: 1500, ...GO },
      ),
    ],
  },
};
