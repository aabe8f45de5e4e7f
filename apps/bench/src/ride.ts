/** Vehicles at full throttle, in any engine. */
export interface Ride {
  /** Steps every vehicle, and leaves its pose where JavaScript can read it. */
  run(ticks: number): void;
  /** How far along the course a vehicle is, in the course's units. */
  reached(vehicle: number): number;
}

/** Sets up a ride for this many vehicles. */
export type Entrant = (count: number) => Ride;
