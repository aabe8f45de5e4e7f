/** Input past any of these is refused. */
export const LIMITS = {
  fileBytes: 10_000_000,
  /** Points or objects in one course. */
  objects: 100_000,
  /** Ten hours. */
  ticks: 4_320_000,
  coordinate: 1e8,
  speed: 1e6,
  seed: 0xffff_ffff,
  nameLength: 200,
} as const;
