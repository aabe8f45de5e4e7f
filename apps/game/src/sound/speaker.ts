import { type Drone, type Note, playNote, startDrone, type Timbre } from "./synth.ts";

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

export interface Speaker {
  /** From 0 to 1. */
  setVolume(volume: number): void;
  open(): Channel;
}

/** Nothing waits for sound. Until the browser allows it, notes are dropped. */
export function createSpeaker(): Speaker {
  let master: GainNode | undefined;
  let loudness = 0;

  // Browsers start a context suspended, and interrupt it for calls. Only a gesture may resume it.
  for (const gesture of ["keydown", "pointerup"]) {
    addEventListener(gesture, () => {
      if (master && master.context.state !== "running") void (master.context as AudioContext).resume();
    });
  }

  function createMaster(): GainNode {
    const context = new AudioContext();
    const node = new GainNode(context, { gain: loudness });
    node.connect(new DynamicsCompressorNode(context)).connect(context.destination);
    return node;
  }

  return {
    setVolume(volume: number): void {
      loudness = volume * volume;
      if (master) master.gain.value = loudness;
    },
    open(): Channel {
      master ??= createMaster();
      return openChannel(master);
    },
  };
}

function openChannel(output: AudioNode): Channel {
  const drones = new Map<ReturnType<typeof startDrone>, number>();
  const isRunning = (): boolean => output.context.state === "running";
  return {
    play(...notes: Note[]): void {
      if (isRunning()) for (const note of notes) playNote(output, note);
    },
    drone(timbre: Timbre): Drone {
      const drone = startDrone(output, timbre);
      drones.set(drone, 440);
      return {
        set(gain: number, pitch: number): void {
          drones.set(drone, pitch);
          if (isRunning()) drone.set(gain, pitch);
        },
      };
    },
    hush(): void {
      for (const [drone, pitch] of drones) drone.set(0, pitch);
    },
    close(): void {
      for (const drone of drones.keys()) drone.stop();
    },
  };
}
