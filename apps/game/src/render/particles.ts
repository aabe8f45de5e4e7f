/** A speck of dust or spray. It lives in the picture alone, so it may use any randomness. */
export interface Particle {
  x: number;
  y: number;
  z: number;
  vx: number;
  vy: number;
  vz: number;
  size: number;
  colour: number;
  /** Seconds. */
  life: number;
  age: number;
}

const MOST_PARTICLES = 400;

export function addParticle(particles: Particle[], particle: Omit<Particle, "age">): void {
  if (particles.length < MOST_PARTICLES) particles.push({ ...particle, age: 0 });
}

/** Moves particles on, and drops the dead. `drag` is in 1/s. */
export function moveParticles(particles: Particle[], seconds: number, gravity: number, drag: number): void {
  const kept = Math.exp(-drag * seconds);
  let living = 0;
  for (const particle of particles) {
    particle.age += seconds;
    if (particle.age >= particle.life) continue;
    particle.vx *= kept;
    particle.vy = particle.vy * kept - gravity * seconds;
    particle.vz *= kept;
    particle.x += particle.vx * seconds;
    particle.y += particle.vy * seconds;
    particle.z += particle.vz * seconds;
    particles[living++] = particle;
  }
  particles.length = living;
}

/** A random number within `reach` of zero. */
export function scatter(reach: number): number {
  return (2 * Math.random() - 1) * reach;
}
