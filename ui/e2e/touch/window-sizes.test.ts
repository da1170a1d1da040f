/** Windows from 320 × 320 to 2560 × 1440, with text from 100 to 200 %. */
import { afterAll, expect, test } from 'vitest';
import { layoutFaults } from '../support/inspect';
import { closeBrowser } from '../support/phone';
import { seeded } from '../support/random';
import { inScene, type SceneName } from '../support/scenes';

afterAll(closeBrowser);

const SCENES: SceneName[] = [
  'menu with a saved game',
  'placing',
  'placing again',
  'placing on Open sea',
  'hand-over',
  'battle',
  'salvo',
  'battle on Open sea',
  'end of a turn',
  'table',
  'result',
  'rules',
  'settings',
  'statistics',
  'review',
  'menu of a family',
  'players',
  'edit player',
  'salvo at a table',
  'hand-over after a shot',
  'shot by shot',
  'result against Admiral',
  'what Admiral has learned',
  'hunt',
  'result of a hunt',
  'code of a challenge',
];
const CORNERS = [
  [320, 320, 2],
  [360, 360, 1],
  [360, 640, 2],
  [2560, 320, 2],
  [320, 1440, 2],
  [2560, 1440, 1],
];
const DRAWN = 30;

test.each(SCENES)('%s: every cell and the main button can be hit, and nothing is clipped', (scene) =>
  inScene(scene, {}, async (phone) => {
    const random = seeded(1_000_003 * (SCENES.indexOf(scene) + 1));
    // Small windows are the hard ones, so each doubling of a side is as likely as the next.
    const upTo = (most: number) => Math.round(320 * (most / 320) ** random());
    const drawn = Array.from({ length: DRAWN }, () => [
      upTo(2560),
      upTo(1440),
      1 + Math.round(20 * random()) / 20,
    ]);
    for (const [width, height, text] of [...CORNERS, ...drawn]) {
      await phone.resize(width, height, text);
      expect.soft(await layoutFaults(phone), `${width} × ${height}, text ${text}`).toEqual([]);
    }
  }),
);
