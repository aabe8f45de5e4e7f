import * as three from "three";
import type { Game } from "./game.ts";
import { boulderAt, dunes, GRID, type Thing } from "./level.ts";

const HAZE = "#f6c79a";

const solid = (geometry: three.BufferGeometry, color: string) =>
  new three.Mesh(geometry, new three.MeshLambertMaterial({ color, flatShading: true }));

function createGround(heights: Float32Array) {
  const cells = GRID.columns - 1;
  const plane = new three.PlaneGeometry(cells * GRID.spacing, cells * GRID.spacing, cells, cells);
  plane.rotateX(-Math.PI / 2);
  for (const [at, height] of heights.entries()) plane.attributes.position.setY(at, height);
  return solid(plane, "#e39a5b");
}

/** Its nose is along +z. */
function createBike() {
  return new three.Group().add(
    solid(new three.ConeGeometry(0.6, 3, 5).rotateX(Math.PI / 2).scale(1, 0.6, 1), "#1fb5b0"),
    solid(new three.BoxGeometry(2.2, 0.12, 0.7).translate(0, 0, -1.1), "#fff6e3"),
    solid(new three.CapsuleGeometry(0.26, 0.6).rotateX(0.7).translate(0, 0.6, -0.5), "#32285e"),
    solid(new three.SphereGeometry(0.22).translate(0, 1.15, -0.1), "#fff6e3"),
  );
}

const flat = (geometry: three.BufferGeometry, color: string, opacity: number) =>
  new three.Mesh(geometry, new three.MeshBasicMaterial({ color, opacity, transparent: true, fog: false }));

function createThing({ kind, radius }: Thing) {
  return kind === "boulder"
    ? solid(new three.IcosahedronGeometry(radius, 1), "#7c4a5e")
    : flat(new three.CylinderGeometry(0.2, radius, 70).translate(0, 34, 0), "#4ff5e6", 0.65);
}

export function createView({ level }: Game) {
  const scene = new three.Scene();
  scene.background = new three.Color(HAZE);
  scene.fog = new three.Fog(HAZE, 40, 330);
  const sun = new three.DirectionalLight("#fff1d6", 2.6);
  sun.position.set(-3, 1.6, -2);
  const bike = createBike();
  const shadow = flat(new three.CircleGeometry(1).rotateX(-Math.PI / 2), "#4a2535", 0.3);
  const meshes = level.things.map(createThing);
  scene.add(sun, new three.HemisphereLight("#c9b8ff", "#8a4a3a", 1.3));
  scene.add(createGround(level.heights), bike, shadow, ...meshes);
  const camera = new three.PerspectiveCamera(62);

  function follow(game: Game) {
    const { position, quaternion, heading } = game.pose();
    bike.position.copy(position);
    bike.quaternion.copy(quaternion);
    shadow.position.copy(position).setY(dunes(position.x, position.z) + 0.3);
    game.level.things.forEach((thing, n) => {
      const mesh = meshes[n];
      mesh.visible = thing.kind === "boulder" || game.beacons.has(thing);
      const { x, z } =
        thing.kind === "boulder" ? boulderAt(n, game.level.ticks - 1 + game.clock.blend) : thing;
      mesh.position.set(x, dunes(x, z), z);
      if (thing.kind === "boulder") mesh.rotation.set(z / thing.radius, 0, -x / thing.radius);
    });
    const eye = camera.position.setFromCylindricalCoords(-9, heading, 4).add(position);
    eye.y = Math.max(eye.y, dunes(eye.x, eye.z) + 2);
    camera.lookAt(position.x, position.y + 2, position.z);
    camera.updateMatrixWorld();
  }

  return { scene, camera, bike, follow };
}
