import type { World } from "hangtime/modes";
import { mix } from "../../../render/colour.ts";
import type { WorldArt } from "./art.ts";
import * as canyonDistance from "./canyon/distance.ts";
import * as canyonGround from "./canyon/ground.ts";
import * as canyonTrackside from "./canyon/trackside.ts";
import * as glacierDistance from "./glacier/distance.ts";
import * as glacierGround from "./glacier/ground.ts";
import * as glacierTrackside from "./glacier/trackside.ts";
import * as harbourDistance from "./harbour/distance.ts";
import * as harbourGround from "./harbour/ground.ts";
import * as harbourTrackside from "./harbour/trackside.ts";
import * as hillsideDistance from "./hillside/distance.ts";
import * as hillsideGround from "./hillside/ground.ts";
import * as hillsideTrackside from "./hillside/trackside.ts";

const ART: Record<World | "hillside", WorldArt> = {
  hillside: {
    ...hillsideDistance,
    ...hillsideGround,
    ...hillsideTrackside,
    water: ({ sky }) => mix(sky[2], 0x3f8fb8, 0.6),
  },
  canyon: {
    ...canyonDistance,
    ...canyonGround,
    ...canyonTrackside,
    water: ({ sky }) => mix(sky[1], 0x35c0b8, 0.65),
  },
  harbour: { ...harbourDistance, ...harbourGround, ...harbourTrackside },
  glacier: {
    ...glacierDistance,
    ...glacierGround,
    ...glacierTrackside,
    water: ({ earth }) => mix(earth[4], 0x03081c, 0.5),
  },
};

export function artOf(world: World | undefined): WorldArt {
  return ART[world ?? "hillside"];
}
