/** Turns a recipe into Web Audio nodes, for a loudspeaker or for a recording. */
import type { Recipe, Voice } from './recipes';

const SILENCE = 0.002;
const NOISE_SECONDS = 2;
/** How far the pitch and the length of a sound stray, each time, as a share. */
const VARIATION = 0.05;
const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

/** Plays `recipe` from the context's time `start`, and gives the time when it has died away. */
export function perform(
  audio: BaseAudioContext,
  recipe: Recipe,
  start: number,
  random = Math.random,
): number {
  const vary = (): number => 1 + (2 * random() - 1) * VARIATION;
  const [pitch, stretch] = [vary(), vary()];
  const ends = recipe.voices.map((voice) => {
    const begin = start + (voice.delay ?? 0);
    const end = begin + voice.length * stretch;
    const { source, output, frequency } = sourceOf(audio, voice, random);
    const volume = new GainNode(audio, { gain: 0 });
    frequency.setValueAtTime(voice.from * pitch, begin).exponentialRampToValueAtTime(voice.to * pitch, end);
    volume.gain
      .setValueAtTime(0, begin)
      .linearRampToValueAtTime(voice.volume * recipe.gain, begin + (voice.attack ?? 0.004))
      .exponentialRampToValueAtTime(SILENCE, end);
    output.connect(volume).connect(audio.destination);
    source.start(begin);
    source.stop(end);
    return end;
  });
  return Math.max(...ends);
}

function sourceOf(
  audio: BaseAudioContext,
  { kind }: Voice,
  random: () => number,
): { source: AudioScheduledSourceNode; output: AudioNode; frequency: AudioParam } {
  if (kind !== 'lowpass' && kind !== 'bandpass') {
    const source = new OscillatorNode(audio, { type: kind });
    return { source, output: source, frequency: source.frequency };
  }
  const source = new AudioBufferSourceNode(audio, {
    buffer: noiseOf(audio, random),
    playbackRate: 0.8 + 0.2 * random(),
  });
  const filter = new BiquadFilterNode(audio, { type: kind });
  return { source, output: source.connect(filter), frequency: filter.frequency };
}

function noiseOf(audio: BaseAudioContext, random: () => number): AudioBuffer {
  let noise = noises.get(audio);
  if (!noise) {
    noises.set(audio, (noise = audio.createBuffer(1, NOISE_SECONDS * audio.sampleRate, audio.sampleRate)));
    const samples = noise.getChannelData(0);
    for (let at = 0; at < samples.length; at++) samples[at] = random() * 2 - 1;
  }
  return noise;
}
