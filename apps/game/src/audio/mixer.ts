import {
  createOutput,
  type Drone,
  type Note,
  type Output,
  playNote,
  startDrone,
  type Timbre,
} from "./synth.ts";

/** Where one ride's sounds go. */
export interface Sounds {
  play(...notes: Note[]): void;
  /** Silent until it is set. */
  drone(timbre: Timbre): Drone;
}

export interface Channel extends Sounds {
  /** Fades the drones out, until they are next set. */
  hush(): void;
  close(): void;
}

export interface Mixer {
  /** From 0 to 1. */
  setVolume(volume: number): void;
  /** Browsers start sound suspended, and interrupt it for calls. Only a gesture may bring it back. */
  wake(): void;
  open(): Channel;
}

/** Nothing waits for sound. Until the browser allows it, notes are dropped. */
export function createMixer(): Mixer {
  let master: Output | undefined;
  let loudness = 0;

  function wake(): void {
    const context = master?.node.context as AudioContext | undefined;
    // It is refused for as long as a call lasts, and the next gesture asks again.
    if (context?.state !== "running") context?.resume().catch(() => undefined);
  }

  // A finger counts as a gesture only as it lifts.
  for (const gesture of ["keydown", "pointerup"]) addEventListener(gesture, wake);

  function createMaster(): Output {
    const context = new AudioContext();
    const node = new GainNode(context, { gain: loudness });
    node.connect(new DynamicsCompressorNode(context)).connect(context.destination);
    return createOutput(node);
  }

  return {
    setVolume(volume: number): void {
      if (loudness === volume * volume) return;
      loudness = volume * volume;
      if (master) master.node.gain.value = loudness;
    },
    wake,
    open(): Channel {
      master ??= createMaster();
      return openChannel(master);
    },
  };
}

function openChannel(output: Output): Channel {
  const drones: ReturnType<typeof startDrone>[] = [];
  /** With its pitch. A suspended context never clears its queue of changes, so each is hushed only once. */
  const sounding = new Map<Drone, number>();
  const isRunning = (): boolean => output.node.context.state === "running";
  return {
    play(...notes: Note[]): void {
      if (isRunning()) for (const note of notes) playNote(output, note);
    },
    drone(timbre: Timbre): Drone {
      const drone = startDrone(output, timbre);
      drones.push(drone);
      return {
        set(gain: number, pitch: number): void {
          if (!isRunning()) return;
          sounding.set(drone, pitch);
          drone.set(gain, pitch);
        },
      };
    },
    hush(): void {
      for (const [drone, pitch] of sounding) drone.set(0, pitch);
      sounding.clear();
    },
    close(): void {
      for (const drone of drones) drone.stop();
    },
  };
}
