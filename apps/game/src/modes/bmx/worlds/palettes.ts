import { type BmxCourse, type Light, type World, worldAt } from "hangtime/modes";
import { PALETTES, type Palette } from "../palette.ts";

/** The colours at a place on a course. The same world and light always give the same object. */
export function paletteAt(course: BmxCourse, x: number): Palette {
  return paletteOf(worldAt(course, x), course.light);
}

export function paletteOf(world: World | undefined, light: Light = "dusk"): Palette {
  return (world ? WORLD_PALETTES[world] : PALETTES)[light];
}

/** The canyon builds in timber, the harbour in painted steel, and the glacier in red-stained larch. */
const WORLD_PALETTES: Record<World, Record<Light, Palette>> = {
  canyon: {
    dusk: {
      sky: [0x3a1442, 0x7a1f4b, 0xbd3853, 0xea6f68, 0xf9b08e, 0xffe0b0],
      sun: { colour: 0xfff3d0, glow: 0xffc890, x: 0.66, y: 0.37, size: 0.115 },
      stars: 0.25,
      cloud: 0xffb09a, haze: 0xf7ab90, seed: 110, ridges: [0xe58a7f, 0xc9626b, 0x9c4059, 0x6e2a4a], trackside: 0x3a1530, edge: 0xffd6a4, earth: [0x8c3444, 0x6c2439, 0x511a33, 0x39122b, 0x240b20], dust: 0xffcfa6,
      built: { shade: 0x35142c, body: 0x8a5148, lit: 0xffdcae },
    },
    dawn: {
      sky: [0x17768f, 0x359fab, 0x78c6bd, 0xc1e1c8, 0xf6ebc8, 0xffe4bc],
      sun: { colour: 0xffffff, glow: 0xfff3c8, x: 0.8, y: 0.2, size: 0.045 },
      stars: 0,
      cloud: 0xfffaea, haze: 0xf8dcba, seed: 120, ridges: [0xe9bda6, 0xd99a86, 0xbd7368, 0x985052], trackside: 0x4a2230, edge: 0xfff0c4, earth: [0xa8524a, 0x873b3f, 0x682b37, 0x4a1e2e, 0x301424], dust: 0xffe6c0,
      built: { shade: 0x40202a, body: 0x7d5040, lit: 0xfff0c8 },
    },
    night: {
      sky: [0x0d0828, 0x1c1047, 0x351968, 0x592982, 0x8a4590, 0xc06f9c],
      sun: { colour: 0xfff0f4, glow: 0xd9a0e8, x: 0.24, y: 0.2, size: 0.05 },
      stars: 1, isNight: true,
      cloud: 0xb57ac4, haze: 0xa05c98, seed: 130, ridges: [0x7c458a, 0x60337a, 0x472565, 0x321a4f], trackside: 0x170b2c, edge: 0xf2c4f0, earth: [0x54295f, 0x3f1d4f, 0x2e153f, 0x1f0e2f, 0x130820], dust: 0xe4bce8,
      built: { shade: 0x1c0e30, body: 0x77507c, lit: 0xfbd8f0 },
    },
  },
  harbour: {
    dusk: {
      sky: [0x0f2c4a, 0x184d66, 0x397a82, 0x8aac8e, 0xe8cf88, 0xffe8a6],
      sun: { colour: 0xfffbe0, glow: 0xffe49a, x: 0.74, y: 0.42, size: 0.06 },
      stars: 0.2,
      cloud: 0xf4dc9c, haze: 0xdfcf96, seed: 140, ridges: [0x8fa896, 0x5e8886, 0x3b6672, 0x27505f], trackside: 0x0e2434, edge: 0xffeab0, earth: [0x4a6068, 0x364b57, 0x273a48, 0x1a2a39, 0x101c2b], dust: 0xe8e4c8,
      built: { shade: 0x10283a, body: 0x3f8a96, lit: 0xe8fbe8 },
    },
    dawn: {
      sky: [0x587bab, 0x869cc3, 0xbbb3d0, 0xebc5cd, 0xfbdccc, 0xfff0da],
      sun: { colour: 0xfffdf4, glow: 0xffe6d4, x: 0.3, y: 0.36, size: 0.055 },
      stars: 0,
      cloud: 0xfff2ec, haze: 0xf3d9d2, seed: 150, ridges: [0xc2b7cb, 0x9a9cbc, 0x6f7fa5, 0x4f6a90], trackside: 0x1f2b48, edge: 0xfff0e0, earth: [0x6a6f8a, 0x515873, 0x3c445f, 0x2a324b, 0x1b2238], dust: 0xf4e8e4,
      built: { shade: 0x1f2b48, body: 0x3f7f9c, lit: 0xf0fbff },
    },
    night: {
      sky: [0x050a1c, 0x091534, 0x11244d, 0x1f3a66, 0x3d557f, 0x7a7498],
      sun: { colour: 0xf4f7ff, glow: 0x9ab8f0, x: 0.82, y: 0.19, size: 0.04 },
      stars: 0.5, isNight: true,
      cloud: 0x6f82b4, haze: 0x5c6490, seed: 160, ridges: [0x414f7e, 0x2e3d6b, 0x1f2d56, 0x172649], trackside: 0x090f24, edge: 0xffe2a4, earth: [0x39446a, 0x2a3356, 0x1e2644, 0x151b34, 0x0c1124], dust: 0xc4d4f4,
      built: { shade: 0x0c142c, body: 0x3f7596, lit: 0xd4f2ff },
    },
  },
  glacier: {
    dusk: {
      sky: [0x282b70, 0x4e4b9c, 0x8771bb, 0xc79acc, 0xf4bed0, 0xffe0d8],
      sun: { colour: 0xfff8f0, glow: 0xffd0d4, x: 0.2, y: 0.33, size: 0.05 },
      stars: 0.45,
      cloud: 0xffd8e4, haze: 0xe8c0dc, seed: 170, ridges: [0xa490cc, 0x8579bf, 0x6864ae, 0x4e5198], trackside: 0x1f2257, edge: 0xffeef4, earth: [0x7c9fe0, 0x5675c8, 0x3d52a8, 0x2a3782, 0x1a2058], dust: 0xfff0f8,
      built: { shade: 0x232559, body: 0x9a4a6c, lit: 0xffe6ee },
    },
    dawn: {
      sky: [0x245cb4, 0x4886d0, 0x7fb4e5, 0xbadbf2, 0xeaecf5, 0xffeee6],
      sun: { colour: 0xffffff, glow: 0xfff6e4, x: 0.76, y: 0.17, size: 0.04 },
      stars: 0,
      cloud: 0xffffff, haze: 0xdcebf6, seed: 180, ridges: [0x93b8e0, 0x74a3d6, 0x5589c4, 0x3e70ae], trackside: 0x16325e, edge: 0xffffff, earth: [0x6ccbe8, 0x3fa3d6, 0x2878ba, 0x1a5294, 0x10306a], dust: 0xffffff,
      built: { shade: 0x1a2f58, body: 0xb0485a, lit: 0xfff2ee },
    },
    night: {
      sky: [0x030a19, 0x06182c, 0x0a2a40, 0x0f4458, 0x1b636e, 0x3b8b88],
      sun: { colour: 0xf0fff8, glow: 0x8fe0d4, x: 0.84, y: 0.16, size: 0.032 },
      stars: 1, isNight: true,
      cloud: 0x5fb0ac, haze: 0x34797f, seed: 190, ridges: [0x24596e, 0x1c4a62, 0x153a54, 0x102d47], trackside: 0x061526, edge: 0xd0f6f4, earth: [0x2f8ca4, 0x1f6a8c, 0x154b70, 0x0d3052, 0x071a34], dust: 0xd8faf8,
      built: { shade: 0x081a2e, body: 0x7c4a66, lit: 0xd8faf4 },
    },
  },
};
