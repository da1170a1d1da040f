/** What each sound is made of. Frequencies are in hertz, and times in seconds. */
import type { Mark } from '../bindings';

/** `incoming-…` is a shot at the listener's own fleet. */
export type Cue =
  Mark | `incoming-${Mark}` | 'place' | 'aim' | 'sonar' | 'theirLastShip' | 'ownLastShip' | 'win' | 'loss';

/** A tone or a band of noise that glides `from` one frequency `to` another while it dies away. */
export interface Voice {
  kind: 'sine' | 'triangle' | 'sawtooth' | 'lowpass' | 'bandpass';
  from: number;
  to: number;
  length: number;
  volume: number;
  delay?: number;
  /** How long it takes to swell. */
  attack?: number;
}

export interface Recipe {
  /** Evens out the loudness; `e2e/touch/sounds.test.ts` measures it. */
  gain: number;
  voices: Voice[];
}

const after = (delay: number, voices: Voice[]): Voice[] =>
  voices.map((voice) => ({ ...voice, delay: delay + (voice.delay ?? 0) }));

const note = (pitch: number, length: number, volume: number): Voice[] => [
  { kind: 'triangle', from: pitch, to: pitch, length, volume, attack: 0.012 },
  { kind: 'sine', from: 2 * pitch, to: 2 * pitch, length: length * 0.6, volume: volume * 0.3 },
];

/** The overtones of a bell or a steel plate are out of tune with each other. */
const metal = (pitch: number, length: number, volume: number): Voice[] =>
  [1, 2.76, 5.4].map((overtone, at) => ({
    kind: 'sine',
    from: pitch * overtone,
    to: pitch * overtone * 0.99,
    length: length / (at + 1),
    volume: volume / (at + 1),
  }));

const splash = (pitch: number): Voice[] => [
  { kind: 'sine', from: pitch, to: pitch * 2.6, length: 0.14, volume: 0.3 },
  { kind: 'bandpass', from: pitch * 11, to: pitch * 3, length: 0.75, volume: 0.9, attack: 0.04 },
];

const blast = (brightness: number, length: number): Voice[] => [
  { kind: 'lowpass', from: brightness, to: brightness / 9, length, volume: 0.9 },
  { kind: 'triangle', from: 190, to: 55, length: length * 0.8, volume: 0.4 },
];

const bubbles = (): Voice[] =>
  [420, 560, 350, 640, 470].map((from, at) => ({
    kind: 'sine',
    from,
    to: from * 1.7,
    length: 0.09,
    volume: 0.14,
    delay: at * 0.1,
  }));

/** A shell whistles down for as long as it is seen to fly. */
const incoming = (impact: Voice[]): Voice[] => [
  { kind: 'sine', from: 2100, to: 950, length: 0.3, volume: 0.13, attack: 0.22 },
  ...after(0.26, impact),
];

const horn = (from: number, to: number, length: number): Voice[] =>
  [1, 1.19].map((step) => ({
    kind: 'sawtooth',
    from: from * step,
    to: to * step,
    length,
    volume: 0.1,
    attack: length * 0.3,
  }));

const tune = (beat: number, chords: number[][]): Voice[] =>
  chords.flatMap((chord, at) =>
    after(
      at * beat,
      chord.flatMap((pitch) =>
        note(pitch, at === chords.length - 1 ? 1.5 : 0.45, 0.3 / Math.sqrt(chord.length)),
      ),
    ),
  );

/** What goes well is bright and rises. What is suffered is dull, and rings like steel. */
export const RECIPES: Record<Cue, Recipe> = {
  place: { gain: 1.02, voices: [{ kind: 'triangle', from: 420, to: 210, length: 0.14, volume: 0.3 }] },
  aim: { gain: 1.32, voices: [{ kind: 'sine', from: 980, to: 1180, length: 0.1, volume: 0.2 }] },
  sonar: {
    gain: 0.68,
    voices: [0.3, 0.1].map((volume, echo) => ({
      kind: 'sine',
      from: 1320,
      to: 1290,
      length: 0.9,
      volume,
      delay: echo * 0.36,
    })),
  },
  miss: { gain: 0.62, voices: splash(280) },
  hit: { gain: 0.51, voices: [...blast(4200, 0.7), ...after(0.09, note(784, 0.4, 0.14))] },
  sunk: {
    gain: 0.4,
    voices: [
      ...blast(4200, 0.5),
      ...after(0.16, blast(2600, 1.3)),
      ...[523, 659, 784].flatMap((pitch, at) => after(0.3 + at * 0.1, note(pitch, 0.7, 0.16))),
      ...after(0.7, bubbles()),
    ],
  },
  mine: {
    gain: 0.54,
    voices: [...metal(1250, 0.16, 0.2), ...after(0.11, [...blast(1500, 1), ...splash(150)])],
  },
  'incoming-miss': { gain: 0.72, voices: incoming(splash(170)) },
  'incoming-hit': { gain: 0.54, voices: incoming([...blast(1300, 0.8), ...metal(233, 0.9, 0.3)]) },
  'incoming-sunk': {
    gain: 0.46,
    voices: incoming([
      ...blast(1300, 0.6),
      ...metal(196, 1, 0.3),
      ...after(0.2, blast(900, 1.4)),
      ...after(0.3, horn(147, 98, 1.4)),
      ...after(0.7, bubbles()),
    ]),
  },
  'incoming-mine': {
    gain: 0.51,
    voices: incoming([...blast(2600, 0.6), ...after(0.15, tune(0.09, [[659], [880]]))]),
  },
  theirLastShip: { gain: 0.5, voices: [0, 0.32].flatMap((delay) => after(delay, metal(1047, 1, 0.3))) },
  ownLastShip: { gain: 2.21, voices: [0, 0.45].flatMap((delay) => after(delay, horn(220, 311, 0.6))) },
  win: { gain: 0.68, voices: tune(0.13, [[392], [523], [659], [784], [], [659], [523, 659, 784, 1047]]) },
  loss: { gain: 0.73, voices: tune(0.24, [[440], [392], [349], [262, 330, 392]]) },
};
