// What the systems ask of set pieces. The answers come with the ground, so plain ground pays for none of them, in
// time or in the size of a bundle.
import type { World } from "bitecs";
import type { BmxComponents, BmxEvent } from "../components.ts";
import type { Ground, GroundPieces, GroundPoint } from "../ground.ts";
import type { Touchdown } from "../touchdown.ts";
import type { SetPieceLayout } from "./layout.ts";

/** Each function does the work of the plain one of that name, such as `launchBmx`, among the set pieces. */
export interface SetPieces {
  /** What they were made from. */
  readonly layout: SetPieceLayout;
  /** Builds others, for a frame that converts the layout and must not bundle their code. */
  build(points: readonly GroundPoint[], layout: SetPieceLayout): Ground;
  lineUnder(bikes: BmxComponents, bike: number): GroundPieces;
  control(bikes: BmxComponents, bike: number, dt: number): BmxEvent | undefined;
  launch(bikes: BmxComponents, bike: number, dt: number, world?: World): BmxEvent | undefined;
  land(
    bikes: BmxComponents,
    bike: number,
    dt: number,
    world?: World,
    emit?: (event: BmxEvent) => void,
  ): BmxEvent | undefined;
  ride(bikes: BmxComponents, bike: number, dt: number, world?: World): BmxEvent | undefined;
  predict(bikes: BmxComponents, bike: number, dt: number): Touchdown;
}
