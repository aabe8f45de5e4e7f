// For each mode, a short scenario of two seats in which every kind of event happens.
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
    events: "hop land can stall checkpoint finish",
    // biome-ignore format: one line of objects
    course: { mode: "rover", length: 90, halfWidth: 12, cans: [[0, 10]], craters: [[0, 30, 3]], boulders: [[2, 70, 2]], checkpoints: [40], relief: { height: 1, wavelength: 40 } },
    seats: 2,
    start: { speed: 12 },
    inputs: [{ ticks: 120, ...GO }, { ticks: 1500, hop: true, ...GO }, ...second({ ticks: 1800, ...GO })],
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
};
