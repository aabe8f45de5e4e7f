import type { Engine } from "hangtime/laws";
import Matter from "matter-js";

const { Bodies, Body, Composite, Vertices } = Matter;

// matter-js has y down, works in pixels and milliseconds, and gives velocities for each 1/60 s.
export const matter = ({ substeps = 1, joinLevel = false } = {}): Engine => ({
  dimensions: 2,
  size: 40,
  gravity: 1000,
  create({ terrain, position, velocity, radius, gravity, dt }) {
    const points = terrain.points.filter(
      ([, y], i, all) => !(joinLevel && all[i - 1]?.[1] === y && all[i + 1]?.[1] === y),
    );
    const engine = Matter.Engine.create({ gravity: { x: 0, y: 1, scale: gravity / 1e6 } });
    const bottom = 400 - Math.min(...points.map(([, y]) => y));
    const slabs = points.slice(1).map(([right, y], i) => {
      const [left, leftY] = points[i];
      const ys = [-leftY, -y, bottom, bottom];
      const vertices = [left, right, right, left].map((x, corner) => ({ x, y: ys[corner] }));
      return Body.create({ vertices, position: Vertices.centre(vertices), isStatic: true });
    });
    const body = Bodies.circle(position.x, -position.y, radius);
    Body.setVelocity(body, { x: velocity.x / 60, y: -velocity.y / 60 });
    Composite.add(engine.world, [...slabs, body]);
    return {
      step({ x }) {
        for (let i = 0; i < substeps; i++) {
          Body.applyForce(body, body.position, { x: (x * gravity * body.mass) / 1e6, y: 0 });
          Matter.Engine.update(engine, (1000 * dt) / substeps);
        }
      },
      read() {
        const { x, y } = Body.getVelocity(body);
        return { position: { x: body.position.x, y: -body.position.y }, velocity: { x: 60 * x, y: -60 * y } };
      },
    };
  },
});
