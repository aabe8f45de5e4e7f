import type { BuiltInCourse } from "../mode.ts";
import type { RoverCourse } from "./course.ts";
import { craterChain, switchback, wall } from "./features.ts";

// Past the first, each route has more barriers than its first tank can clear, and its cans lie off the straight line.
// biome-ignore format: a line for each stretch of the route reads better than a line for each object
export const ROVER_COURSES: readonly BuiltInCourse<RoverCourse>[] = [
  // Teaches, a lesson to a checkpoint: steer, hop, refuel, choose. A can comes before each barrier.
  {
    id: "tranquility",
    blurb: "Learn to steer, hop and refuel.",
    course: {
      mode: "rover", name: "Tranquility", length: 960, halfWidth: 26, fuel: 25,
      relief: { height: 3, wavelength: 210 },
      checkpoints: [220, 430, 680],
      cans: [[0, 50], [-16, 215], [17, 480], [-18, 720]],
      craters: [
        [-15, 32, 6], [13, 95, 8], [-6, 150, 7],
        ...craterChain(-20, 330, 20),
        [-12, 500, 8], [8, 735, 7],
        ...craterChain(-20, 850, 20),
      ],
      boulders: [
        [12, 24, 2], [16, 29, 1.3], [-13, 84, 2.6], [-19, 118, 2], [14, 172, 2.8], [19, 250, 2.2], [-18, 275, 2.5],
        [-4, 455, 2.2], ...switchback(590, 1, 26), [18, 660, 2], [19, 905, 2.4], [-20, 912, 1.8],
      ],
    },
  },
  {
    id: "crater-alley",
    blurb: "Thread the craters, and hop the chains.",
    course: {
      mode: "rover", name: "Crater Alley", length: 1100, halfWidth: 28, fuel: 25,
      relief: { height: 4, wavelength: 230 },
      checkpoints: [290, 560, 830],
      cans: [[-20, 215], [21, 470], [-21, 745]],
      craters: [
        [-12, 45, 8], [15, 70, 7], [-2, 105, 6], ...craterChain(-22, 160, 22),
        [2, 225, 9], [20, 255, 6], [-14, 305, 7], ...craterChain(-22, 370, 22),
        [-3, 440, 10], [4, 490, 7], [-18, 515, 8], ...craterChain(-8, 610, 22),
        [12, 690, 11], [-4, 745, 8], [17, 785, 7], ...craterChain(-22, 880, 22),
        [-10, 945, 8], ...craterChain(-22, 1020, 22),
      ],
      boulders: [[22, 30, 2.2], [-22, 110, 2.5], [22, 320, 2], [-22, 560, 2.4], [22, 950, 2.6], [-21, 1075, 2]],
    },
  },
  {
    id: "the-switchbacks",
    blurb: "Five double walls, and fuel for few.",
    course: {
      mode: "rover", name: "The Switchbacks", length: 1150, halfWidth: 30, fuel: 25,
      relief: { height: 3.5, wavelength: 260 },
      checkpoints: [270, 520, 880],
      cans: [[23, 245], [-24, 505], [24, 860]],
      craters: [[-14, 50, 8], [2, 250, 9], [-18, 280, 6], [-3, 490, 9], [18, 700, 8], [4, 855, 10], [-16, 1100, 7]],
      boulders: [
        [14, 40, 2.4], ...switchback(140, 1, 30), ...switchback(370, -1, 30), [12, 470, 2.5],
        ...switchback(600, 1, 30), ...switchback(770, -1, 30), ...switchback(990, 1, 30), [20, 1090, 2.2],
      ],
    },
  },
  {
    id: "hadley-rille",
    blurb: "Narrow and steep. A crest makes a hop long.",
    course: {
      mode: "rover", name: "Hadley Rille", length: 1250, halfWidth: 22, fuel: 50,
      relief: { height: 6.5, wavelength: 200 },
      checkpoints: [320, 640, 930],
      cans: [[16, 345], [-16, 690], [16, 900]],
      craters: [
        [10, 50, 7], ...craterChain(-17, 210, 17), [-2, 345, 8], ...craterChain(-17, 420, 17),
        [-8, 520, 7], ...craterChain(-17, 615, 17), [3, 690, 9], [-1, 900, 8], ...craterChain(-17, 1015, 17),
        [9, 1090, 7], ...craterChain(-17, 1190, 17),
      ],
      boulders: [
        [-12, 35, 2.2], ...wall(-21, 100, -2, 125), ...wall(21, 275, 4, 295), [12, 500, 2.6], [6, 555, 2],
        ...switchback(800, 1, 22), [-13, 950, 2.4], [-10, 1125, 2.7],
      ],
    },
  },
  {
    id: "the-false-bargain",
    blurb: "Some cans cost more than they buy.",
    course: {
      mode: "rover", name: "The False Bargain", length: 1300, halfWidth: 38, fuel: 0,
      relief: { height: 4.5, wavelength: 250 },
      checkpoints: [330, 650, 980],
      cans: [[-18, 90], [32, 305], [-26, 530], [0, 700], [30, 905], [-32, 1085]],
      craters: [
        [8, 55, 8], [0, 105, 8], [32, 305, 10], [-20, 300, 7], ...craterChain(-32, 420, 32),
        [-6, 525, 9], [0, 700, 13], [24, 690, 6], [10, 900, 9], [-32, 1085, 9], [14, 1080, 8],
        ...craterChain(-32, 1210, 32),
      ],
      boulders: [
        [-14, 35, 2], [27, 80, 2.8], ...switchback(200, -1, 38), [4, 350, 2.6], ...wall(37, 600, -6, 620),
        [-24, 720, 2.5], ...switchback(800, 1, 38), ...wall(-37, 1010, 12), [-4, 1130, 2.8],
      ],
    },
  },
  {
    id: "far-side",
    blurb: "Everything at once, and a long way home.",
    course: {
      mode: "rover", name: "Far Side", length: 1400, halfWidth: 32, fuel: 25,
      relief: { height: 5.5, wavelength: 240 },
      checkpoints: [310, 590, 860, 1130],
      cans: [[-25, 235], [25, 560], [-25, 835], [25, 1105]],
      craters: [
        [-12, 45, 7], [14, 75, 9], [-6, 235, 8], [18, 265, 7], ...craterChain(-26, 350, 26),
        [5, 555, 10], [-20, 580, 7], ...craterChain(-26, 660, 26), [-4, 830, 9], [20, 850, 7],
        [6, 1100, 9], [-18, 1075, 8], ...craterChain(-26, 1190, 26), [-15, 1365, 6],
      ],
      boulders: [
        [20, 30, 2.3], ...switchback(140, -1, 32), [-8, 290, 2.6], [10, 410, 2.4], ...switchback(470, 1, 32),
        ...wall(-31, 730, -6, 760), ...wall(31, 730, 12, 760), ...switchback(940, -1, 32), [0, 1030, 2.8],
        [-22, 1135, 2.2], ...switchback(1290, 1, 32),
      ],
    },
  },
];
