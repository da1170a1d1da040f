/** Which language the app takes and loads, and names in other scripts. */
import { expect, test } from 'vitest';
import { LANGUAGES as NAMES } from '../../src/bindings';
import { withHistory } from '../support/files';
import { miss } from '../support/games';
import { brokenWords, layoutFaults } from '../support/inspect';
import { Phone } from '../support/phone';
import { LANGUAGES, textsIn } from '../support/texts';

test('a language is picked under its own name, and takes effect at once', async () => {
  await using phone = await Phone.open({ locale: 'nn-NO' });
  await phone.tap('Innstillinger');
  for (const [language, name] of NAMES) {
    await phone.choose(name);
    await phone.sees(textsIn(language)('settings-confirmShots'));
    expect(await phone.run(() => document.documentElement.lang)).toBe(language);
    expect(await phone.text(`button[lang="${language}"]`)).toBe(name);
  }
  await phone.tap('Як у системі');
  await phone.sees('Bekreft hvert skudd');
});

test.each([
  ['en-GB', 'en', false],
  ['pl-PL,pt_BR.UTF-8', 'pt', false],
  ['uk-UA', 'uk', true],
])(
  'a system with %s loads only the catalogue %s, and the Cyrillic faces: %s',
  async (locale, language, isCyrillic) => {
    await using phone = await Phone.open({ locale });
    await phone.tap(textsIn(language)('menu-start'));
    await phone.evaluate('document.fonts.ready.then(() => null)');
    const files = (await phone.page.requests()).map((request) => request.url().replace(/.*\//, ''));
    expect(LANGUAGES.filter((one) => files.some((file) => file.startsWith(`${one}-`)))).toEqual([language]);
    expect(files.filter((file) => file.includes('cyrillic'))).toHaveLength(isCyrillic ? 2 : 0);
  },
);

test('when the system says that its language has changed, the page asks Rust anew', async () => {
  let language = 'en';
  const intercept = async (_: string, ask: () => Promise<string>) =>
    (await ask()).replace('"language":"en"', `"language":"${language}"`);
  await using phone = await Phone.open({ intercept });
  language = 'fr';
  await phone.run(() => dispatchEvent(new Event('languagechange')));
  await phone.find('Jouer');
});

test.each([
  ['Γαλάζιο', 'Żółć'],
  ['青い船', 'สีน้ำเงิน'],
  ['أزرق', 'כחול'],
])('the names %s and %s fit, and leave the words around them in order', async (first, second) => {
  await using phone = await Phone.open({
    size: [320, 568],
    options: { opponent: 'person', names: { first, second } },
  });
  await phone.tap('Start', 'Random', 'Ready', 'I am', 'Random', 'Ready');
  await phone.sees(new RegExp(`${first}\\p{Cf}?’s turn`, 'u'));
  expect(await layoutFaults(phone)).toEqual([]);
  await phone.tap('I am');
  await phone.step(miss);
  await phone.tap('Rules and more', 'Give up', 'Give up');
  expect(await layoutFaults(phone)).toEqual([]);
  await phone.tap('Review');
  await phone.sees('0 hits');
  expect(await layoutFaults(phone)).toEqual([]);
  // Left alone, a name from right to left takes the number after it to its own left.
  const isInOrder = await phone.run((name) => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode() && !new RegExp(`${name}.?: 0 hits`).test(texts.currentNode.textContent ?? ''));
    const [text, range] = [texts.currentNode as Text, new Range()];
    const [start, number] = [name, '0'].map((part) => {
      range.setStart(text, text.data.indexOf(part));
      range.setEnd(text, text.data.indexOf(part) + 1);
      return range.getBoundingClientRect().x;
    });
    return start < number;
  }, first);
  expect(isInOrder).toBe(true);
});

// Four tools then share a row that is narrower than any upright phone.
test('in every language, placing fits a phone on its side', async () => {
  await using phone = await Phone.open({ size: [640, 360], stored: withHistory });
  await phone.tap('Start');
  await phone.find('Use my last fleet');
  for (const [language] of NAMES) {
    await phone.set({ language });
    expect.soft([...(await layoutFaults(phone)), ...(await brokenWords(phone))], language).toEqual([]);
  }
});
