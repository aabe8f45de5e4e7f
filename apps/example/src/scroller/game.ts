// The rules: your light burns down, and lanterns and flips feed it.
import { addComponent, query, removeEntity } from "bitecs";
import { addBike } from "./glue.ts";
import { createScene, hills } from "./scene.ts";

export const FULL_LIGHT = 12; // s
const LANTERN_GAP = 260; // px
const SIGHT = 2000; // px

export type Game = ReturnType<typeof createGame>;

export function createGame() {
  const scene = createScene();
  const { world, Body, Lantern } = scene;
  const tally = { light: FULL_LIGHT, lanterns: 0 };
  const feed = (seconds: number) => {
    tally.light = Math.min(FULL_LIGHT, tally.light + seconds);
  };

  const { bike, addPickup, pose, ride } = addBike(scene, (event) => {
    if (event.type === "can" && event.other !== undefined) {
      removeEntity(world, event.other);
      tally.lanterns++;
      feed(0.5);
    } else if (event.type === "land") feed(3 * event.turns);
  });

  let nextLantern = 2 * LANTERN_GAP;
  function streamLanterns() {
    for (const lantern of query(world, [Lantern]))
      if (Body.x[lantern] < Body.x[bike] - SIGHT) removeEntity(world, lantern);
    for (; nextLantern < Body.x[bike] + SIGHT; nextLantern += LANTERN_GAP) {
      // Past a crest they hang high, for those who fly.
      const falls = hills(nextLantern) - hills(nextLantern - 150) > 45;
      addComponent(world, addPickup(nextLantern, hills(nextLantern) - (falls ? 100 : 28)), Lantern);
    }
  }

  function update(seconds: number, controls: { throttle: number; hop: number }) {
    tally.light = Math.max(0, tally.light - seconds);
    streamLanterns();
    if (tally.light > 0) ride(seconds, controls);
  }

  return { ...scene, bike, tally, pose, update };
}
