/** Short sounds, made on the spot with Web Audio. */
import type { Mark } from '../bindings';

export type Cue = Mark | 'place' | 'win' | 'loss';

let audio: AudioContext | undefined;
let hiss: AudioBuffer | undefined;

/** Must follow a tap or a key: only then may sound start, and iOS suspends it in the background. */
export function wakeSound(): void {
  try {
    audio ??= new AudioContext();
    if (audio.state !== 'running') void audio.resume().catch(() => undefined);
  } catch {
    // A device without sound plays in silence.
  }
}

export function play(cue: Cue): void {
  if (audio?.state === 'running') RECIPES[cue](audio);
}

const RECIPES: Record<Cue, (audio: AudioContext) => void> = {
  place: (audio) => tone(audio, { from: 320, to: 180, length: 0.07, volume: 0.15 }),
  miss: (audio) => {
    noise(audio, { from: 2600, to: 500, length: 0.35, volume: 0.18 });
    tone(audio, { from: 260, to: 620, length: 0.1, volume: 0.1 });
  },
  hit: (audio) => blast(audio, 0, 0.45),
  sunk: (audio) => {
    blast(audio, 0, 0.4);
    blast(audio, 0.18, 0.9);
    tone(audio, { from: 300, to: 70, length: 0.9, volume: 0.12, delay: 0.25 });
  },
  mine: (audio) => {
    tone(audio, { from: 1200, to: 1200, length: 0.08, volume: 0.12 });
    blast(audio, 0.12, 0.7);
  },
  win: (audio) => tune(audio, [392, 523, 659, 784, 659, 784, 1047]),
  loss: (audio) => tune(audio, [440, 392, 523]),
};

/** A sound that glides `from` one frequency `to` another while it dies away. Times are in seconds. */
interface Glide {
  from: number;
  to: number;
  length: number;
  volume: number;
  delay?: number;
}

function blast(audio: AudioContext, delay: number, length: number): void {
  noise(audio, { from: 1400, to: 90, length, volume: 0.5, delay });
  tone(audio, { from: 130, to: 40, length, volume: 0.4, delay });
}

function tune(audio: AudioContext, notes: number[]): void {
  notes.forEach((note, at) =>
    tone(audio, { from: note, to: note, length: 0.4, volume: 0.14, delay: 0.5 + at * 0.13 }),
  );
}

function tone(audio: AudioContext, glide: Glide): void {
  const source = new OscillatorNode(audio, { type: 'triangle' });
  sound(audio, source, source, source.frequency, glide);
}

function noise(audio: AudioContext, glide: Glide): void {
  if (!hiss) {
    hiss = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    hiss.getChannelData(0).forEach((_, at, samples) => (samples[at] = Math.random() * 2 - 1));
  }
  const source = new AudioBufferSourceNode(audio, { buffer: hiss });
  const filter = new BiquadFilterNode(audio, { type: 'lowpass' });
  sound(audio, source, source.connect(filter), filter.frequency, glide);
}

function sound(
  audio: AudioContext,
  source: AudioScheduledSourceNode,
  output: AudioNode,
  pitch: AudioParam,
  glide: Glide,
): void {
  const start = audio.currentTime + (glide.delay ?? 0);
  const end = start + glide.length;
  const volume = new GainNode(audio);
  pitch.setValueAtTime(glide.from, start).exponentialRampToValueAtTime(glide.to, end);
  volume.gain.setValueAtTime(glide.volume, start).exponentialRampToValueAtTime(0.001, end);
  output.connect(volume).connect(audio.destination);
  source.start(start);
  source.stop(end);
}
