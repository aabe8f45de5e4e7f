let worldsMade = 0;

/** A point that flies on a parabola and slides without friction. It is sound, but for the one fault named. */
export const toy = (dimensions, fault = "none") => ({
  dimensions,
  radius: 0,
  create({ terrain: { points, heightAt }, position, velocity, gravity, dt }) {
    let [at, v] = [position, velocity];
    let throttle = 0;
    const strength = fault === "state shared between worlds" ? 5 + 1e-9 * worldsMade++ : 5;
    const speedOf = ({ x, y, z }) => Math.hypot(x, y, z);

    function slide(to) {
      const energy = speedOf(v) ** 2 / 2 + gravity * to.y;
      const y = heightAt(to.x, to.z);
      const gradeX = (heightAt(to.x + 0.01, to.z) - heightAt(to.x - 0.01, to.z)) / 0.02;
      const gradeZ = (heightAt(to.x, to.z + 0.01) - heightAt(to.x, to.z - 0.01)) / 0.02;
      const into = Math.min(0, v.y - gradeX * v.x - gradeZ * v.z) / (1 + gradeX ** 2 + gradeZ ** 2);
      v = { x: v.x + into * gradeX, y: v.y - into, z: v.z + into * gradeZ };
      const most = Math.sqrt(2 * Math.max(0, energy - gravity * y));
      const share = speedOf(v) > most ? most / speedOf(v) : 1;
      v = { x: v.x * share, y: v.y * share, z: v.z * share };
      return { ...to, y };
    }

    return {
      step(push) {
        throttle = fault === "a throttle that is not saved" ? (throttle + push.x) / 2 : push.x;
        const bias = fault === "a stronger push to the right" && throttle > 0 ? 1.1 : 1;
        v = { ...v, x: v.x + bias * strength * throttle * dt, z: v.z + strength * push.z * dt };
        const sag = fault === "Euler's method" ? 0 : (gravity * dt * dt) / 2;
        let to = { x: at.x + v.x * dt, y: at.y + v.y * dt - sag, z: at.z + v.z * dt };
        v.y -= gravity * dt;
        const [left, right] = [Math.min(at.x, to.x), Math.max(at.x, to.x)];
        const isWall = (i) => points[i]?.[1] - points[i - 1]?.[1] > 10;
        const meetsWall = points.some(([x], i) => isWall(i + 1) && x >= left && x <= right);
        if (meetsWall && fault !== "no sweep") [to.x, v.x] = [at.x, 0];
        if (to.y <= heightAt(to.x, to.z)) {
          to = slide(to);
          const crossesSeam = points.some(([x]) => x > left && x < right);
          if (fault === "seams that trip" && crossesSeam && points.every(([, y]) => y === 0))
            v.y = 0.05 * Math.abs(v.x);
          if (fault === "creep" && speedOf(v) === 0 && position.y === 0) to.x += 0.0002;
        }
        if (fault === "a root of a negative" && speedOf(v) > 100) v.y = Math.sqrt(100 - speedOf(v));
        at = fault === "single precision" ? { ...to, x: Math.fround(to.x), z: Math.fround(to.z) } : to;
      },
      read: () => ({ position: at, velocity: v }),
      save() {
        const saved = structuredClone([at, v]);
        return () => {
          [at, v] = saved;
        };
      },
    };
  },
});
