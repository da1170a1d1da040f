/** Each screen is reached once, and looked at there in every language, size of window and size of text. */
import { describe, test } from 'vitest';
import type { Language } from '../../src/bindings';
import { translator } from '../../src/i18n/translator';
import { axeFindings, brokenWords, layoutFaults } from '../support/inspect';
import type { Phone } from '../support/phone';
import { openScene, SCENE_NAMES, SCENES, type Scene } from '../support/scenes';
import { IS_SWEEP, seeded } from '../support/sweep';
import { LANGUAGES, longCatalogue, nameIn, textsIn } from '../support/texts';

/** A width, a height, and the size of the text. */
type Window = [number, number, number?];

const SMALLEST: Window = [320, 568];
const USUAL: Window[] = [
  [360, 640],
  [768, 1024],
  [640, 360],
  [1280, 800],
];
const CRAMPED: Window[] = [
  [360, 360],
  [320, 320, 2],
];
const EXTREME: Window[] = [
  [2560, 320, 2],
  [320, 1440, 2],
  [2560, 1440],
];
const TEXTS = Object.fromEntries(LANGUAGES.map((language) => [language, textsIn(language)]));

/** Beside the smallest: the longest words upright and with large text, and the other script on its side. */
function windowsFor(language: string): Window[] {
  if (language === 'de') return [[360, 640, 2], ...USUAL.slice(0, IS_SWEEP ? 4 : 2)];
  return IS_SWEEP ? USUAL : language === 'ru' ? USUAL.slice(2) : [];
}

/** Small windows are the hard ones, so each doubling of a side is as likely as the next. */
function randomWindows(seed: number): Window[] {
  const random = seeded(1_000_003 * (seed + 1));
  const upTo = (most: number) => Math.round(320 * (most / 320) ** random());
  return Array.from({ length: 30 }, () => [upTo(2560), upTo(1440), 1 + Math.round(20 * random()) / 20]);
}

class Inspection {
  readonly faults: string[] = [];

  constructor(
    private readonly phone: Phone,
    private readonly scene: Scene,
  ) {}

  async look(how: string, ...checks: (typeof layoutFaults)[]): Promise<void> {
    for (const check of checks)
      this.faults.push(...(await check(this.phone)).map((fault) => `${how}: ${fault}`));
  }

  async lookIn(windows: Window[], how: string, ...checks: (typeof layoutFaults)[]): Promise<void> {
    for (const window of windows) {
      await this.phone.resize(...window);
      await this.look(`${how}, ${window.join(' × ')}`, ...checks);
    }
  }

  async speak(language: string, t = TEXTS[language]): Promise<void> {
    const { dialog = [] } = this.scene;
    if (dialog.length) await this.phone.press('Escape');
    await this.phone.set({ language: language as Language });
    await this.phone.tap(...dialog.map((name) => nameIn(t, name)));
  }

  /** As Android's web view does if it is left to itself: the letters grow, and no length does. */
  async zoomText(percent: number): Promise<void> {
    await this.phone.run(
      (zoom) => document.documentElement.style.setProperty('text-size-adjust', zoom),
      `${percent}%`,
    );
    await this.phone.pass(0);
  }
}

describe.concurrent('fits, and passes axe', () =>
  test.for(SCENE_NAMES)('%s', async (name, { expect }) => {
    await using phone = await openScene(name);
    const inspection = new Inspection(phone, SCENES[name]);
    await inspection.look('light', axeFindings);
    for (const percent of [130, 200, 100]) {
      await inspection.zoomText(percent);
      await inspection.look(`text zoom ${percent} %`, layoutFaults);
    }
    const more = IS_SWEEP ? [...EXTREME, ...randomWindows(SCENE_NAMES.indexOf(name))] : [];
    await inspection.lookIn([...CRAMPED, ...more], 'en', layoutFaults);
    if (IS_SWEEP) await inspection.lookIn(USUAL, 'light', axeFindings);

    await phone.set({ theme: 'dark' });
    for (const language of LANGUAGES) {
      await phone.resize(...SMALLEST);
      await inspection.speak(language);
      await inspection.look(language, layoutFaults, brokenWords);
      await inspection.lookIn(windowsFor(language), language, layoutFaults);
      if (language === 'ru') await inspection.look('dark', axeFindings);
    }
    expect(inspection.faults).toEqual([]);
  }),
);

describe.runIf(IS_SWEEP).concurrent('fits a language that is 40 % longer', () =>
  test.for(SCENE_NAMES)('%s', async (name, { expect }) => {
    await using phone = await openScene(name);
    const [inspection, catalogue] = [new Inspection(phone, SCENES[name]), longCatalogue()];
    const inPlaceOfDanish = {
      body: `export default ${JSON.stringify(catalogue)}`,
      contentType: 'text/javascript',
    };
    await phone.page.route('**/assets/da-*.js', (route) => route.fulfill(inPlaceOfDanish));
    await phone.resize(...SMALLEST);
    await inspection.speak('da', translator('da', catalogue));
    expect(await layoutFaults(phone)).toEqual([]);
  }),
);
