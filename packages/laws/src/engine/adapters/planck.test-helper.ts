import type { Engine } from "hangtime/laws";
import { Chain, Circle, Serializer, World } from "planck";

export const planck = ({ warmStarting = true } = {}): Engine => ({
  dimensions: 2,
  create({ terrain, position, velocity, radius, gravity, dt }) {
    let world = new World({ gravity: { x: 0, y: -gravity }, warmStarting });
    world.createBody().createFixture(new Chain(terrain.points.map(([x, y]) => ({ x, y }))));
    let body = world.createDynamicBody({ position, linearVelocity: velocity });
    body.createFixture(new Circle(radius), { density: 1 });
    return {
      step({ x }) {
        body.applyForceToCenter({ x: x * gravity * body.getMass(), y: 0 }, x !== 0);
        world.step(dt);
      },
      read: () => ({ position: body.getPosition(), velocity: body.getLinearVelocity() }),
      save() {
        const json = JSON.stringify(Serializer.toJson(world));
        return () => {
          world = Serializer.fromJson(JSON.parse(json));
          world.setWarmStarting(warmStarting);
          for (let each = world.getBodyList(); each; each = each.getNext()) if (each.isDynamic()) body = each;
        };
      },
    };
  },
});
