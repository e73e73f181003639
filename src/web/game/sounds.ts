// Every sound is synthesised, so the page has none to load.

import { memory } from "../store/memory.ts";

/** Makes one voice of a sound: a source, and the frequency that shapes it. */
type Instrument = (audio: AudioContext) => [AudioScheduledSourceNode, AudioNode, AudioParam];

/** It glides from one frequency to another as it fades. */
type Voice = [instrument: Instrument, fromHz: number, toHz: number, seconds: number, delay?: number];

const tone: Instrument = (audio) => {
  const source = new OscillatorNode(audio, { type: "triangle" });
  return [source, source, source.frequency];
};

const noise: Instrument = (audio) => {
  const buffer = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
  buffer.copyToChannel(
    buffer.getChannelData(0).map(() => 2 * Math.random() - 1),
    0,
  );
  const source = new AudioBufferSourceNode(audio, { buffer, loop: true });
  const filter = new BiquadFilterNode(audio);
  source.connect(filter);
  return [source, filter, filter.frequency];
};

const tune = (beat: number, ...notes: number[]): Voice[] =>
  notes.map((hertz, index) => [tone, hertz, hertz, 0.9, index * beat]);

const SOUNDS = {
  miss: [
    [tone, 260, 700, 0.12],
    [noise, 5000, 900, 0.5, 0.04],
  ],
  hit: [
    [tone, 190, 40, 0.5],
    [noise, 2600, 120, 0.9],
  ],
  sunk: [
    [tone, 150, 30, 0.9],
    [noise, 3200, 70, 1.8],
    [noise, 1400, 70, 1.2, 0.25],
    [tone, 330, 55, 1.6, 0.35],
  ],
  victory: tune(0.13, 392, 523, 659, 784, 659, 784, 1047),
  defeat: tune(0.3, 392, 349, 311, 262),
} satisfies Record<string, Voice[]>;

export type Sound = keyof typeof SOUNDS;

/** Milliseconds on and off. */
const VIBRATIONS: Partial<Record<Sound, number[]>> = { hit: [50], sunk: [90, 50, 220] };

let audio: AudioContext | undefined;

/** Browsers allow sound only from a click or a key on. */
export function allowSound(): void {
  if (memory.isMuted()) return;
  audio ??= new AudioContext();
  audio.resume();
}

/** What is distant is quieter, and is not felt. */
export function play(sound: Sound, isDistant = false): void {
  if (!audio || memory.isMuted()) return;
  const vibration = VIBRATIONS[sound];
  if (vibration && !isDistant) navigator.vibrate?.(vibration);
  for (const [instrument, fromHz, toHz, seconds, delay = 0] of SOUNDS[sound]) {
    const start = audio.currentTime + delay;
    const glide = (value: AudioParam, from: number, to: number): unknown =>
      value.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
    const [source, output, frequency] = instrument(audio);
    const volume = new GainNode(audio, { gain: 0 });
    glide(frequency, fromHz, toHz);
    glide(volume.gain, isDistant ? 0.1 : 0.3, 0.002);
    output.connect(volume).connect(audio.destination);
    source.start(start);
    source.stop(start + seconds);
  }
}
