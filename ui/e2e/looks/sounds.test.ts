/** Renders every sound offline, and measures it. */
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { build, type Rolldown } from 'vite';
import { beforeAll, expect, test } from 'vitest';
import { RECIPES, type Cue, type Recipe } from '../../src/feedback/recipes';
import type * as Synth from '../../src/feedback/synth';
import { ROOT } from '../support/files';
import { openBrowser } from '../support/phone';

const CUES = Object.keys(RECIPES) as Cue[];
const [LOUDNESS, LEEWAY] = [-22, 1.5];
/** These only confirm a touch, and stay in the background. */
const TICKS: Cue[] = ['place', 'aim'];
const TICK_LOUDNESS = -30;
const SEEDS = [1, 22, 333, 4444, 55555];

let page: Page;

beforeAll(async () => {
  const lib = { entry: join(ROOT, 'ui/src/feedback/synth.ts'), name: 'synth', formats: ['iife' as const] };
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, lib },
  })) as Rolldown.RolldownOutput[];
  page = await (await openBrowser()).newPage();
  await page.addScriptTag({ content: output[0].code });
});
/** Plays each recipe at its time. `loudness` is that of the loudest 400 ms in LUFS, after ITU-R BS.1770. */
function measure(score: [number, Recipe][], seed: number): Promise<{ peak: number; loudness: number }> {
  return page.evaluate(
    async ({ score, seed }) => {
      const RATE = 48_000;
      const audio = new OfflineAudioContext(1, 5 * RATE, RATE);
      const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
      const { perform } = (window as unknown as { synth: typeof Synth }).synth;
      for (const [time, recipe] of score) perform(audio, recipe, time, random);
      const buffer = await audio.startRendering();

      const ear = new OfflineAudioContext(1, buffer.length, RATE);
      const source = new AudioBufferSourceNode(ear, { buffer });
      source
        .connect(new BiquadFilterNode(ear, { type: 'highshelf', frequency: 1500, gain: 4 }))
        .connect(new BiquadFilterNode(ear, { type: 'highpass', frequency: 38, Q: -6 }))
        .connect(ear.destination);
      source.start();
      const weighted = (await ear.startRendering()).getChannelData(0);
      const span = 0.4 * RATE;
      let [energy, most] = [0, 0];
      weighted.forEach((sample, at) => {
        energy += sample ** 2 - (weighted[at - span] ?? 0) ** 2;
        most = Math.max(most, energy);
      });
      const peak = buffer.getChannelData(0).reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
      return { peak, loudness: -0.691 + 10 * Math.log10(most / span) };
    },
    { score, seed },
  );
}

test.each(CUES)('%s does not clip, is as loud as the others, and varies', async (cue) => {
  const takes = await Promise.all(SEEDS.map((seed) => measure([[0, RECIPES[cue]]], seed)));
  for (const { peak, loudness } of takes) {
    expect(peak).toBeLessThan(0.9);
    expect(
      Math.abs(loudness - (TICKS.includes(cue) ? TICK_LOUDNESS : LOUDNESS)),
      `${loudness} LUFS`,
    ).toBeLessThan(LEEWAY);
  }
  expect(new Set(takes.map(({ peak }) => peak)).size).toBe(SEEDS.length);
});

test('the quickest run of sinkings, at "Instant" pace, does not clip', async () => {
  const run: [number, Cue][] = [
    [0, 'sunk'],
    [0.28, 'incoming-sunk'],
    [0.56, 'incoming-sunk'],
    [0.84, 'sunk'],
    [0.84, 'win'],
    [1.1, 'theirLastShip'],
  ];
  for (const seed of SEEDS) {
    const { peak } = await measure(
      run.map(([time, cue]) => [time, RECIPES[cue]]),
      seed,
    );
    expect(peak).toBeLessThan(1);
  }
});
