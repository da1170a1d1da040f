/** What the player is told of the stored files, and export and import. The bridge's "dialog" picks export.json. */
import { mkdirSync, readFileSync, renameSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copyFrozen } from '../support/files';
import { faultsOn } from '../support/inspect';
import { Phone } from '../support/phone';
import { WATERS } from '../support/player';
import { inBattle } from '../support/script';
import { textsIn } from '../support/texts';

const withAll = (folder: string): void => copyFrozen(folder, 'settings.json', 'history.json', 'habits.json');
const nb = textsIn('nb');

/** A folder in a file's place can be neither read nor removed, even by root. Gives what clears it. */
function block(folder: string, name: string): () => void {
  const [file, away] = [join(folder, name), join(folder, `away-${name}`)];
  renameSync(file, away);
  mkdirSync(file);
  return () => {
    rmdirSync(file);
    renameSync(away, file);
  };
}

test('export, erase, import and undo, on the smallest screen', async () => {
  await using phone = await Phone.open({ size: [320, 568], stored: withAll });
  await phone.tap(nb('settings'), nb('transfer-export'));
  await phone.sees(nb('transfer-done-export'));
  await phone.tap(nb('settings-eraseEverything'), nb('settings-eraseEverything-confirm'));
  await phone.sees('Everything is erased.');

  await phone.tap('Import');
  await phone.sees(
    /Games 14 0 Wins 6 0 Days hunted 0 0 Own rules 1 0 .* 12 0 Players in the file: Blå and Красный/,
  );
  expect(await faultsOn(phone)).toEqual([]);
  await phone.tap('Cancel');
  expect(await phone.control('Undo import')).toBeNull();
  await phone.tap('Import', 'Replace');
  await phone.sees(nb('transfer-done-import'));
  await phone.tap(nb('transfer-undo'), nb('transfer-undoConfirm'));
  await phone.sees('The import is undone.');
  expect(await phone.control('Undo import')).toBeNull();
});

test('a file that cannot be imported is refused with the cause, and another can be tried', async () => {
  await using phone = await Phone.open();
  const file = join(phone.folder, 'export.json');
  await phone.tap('Settings', 'Export');
  await phone.sees('The file is saved.');
  const whole = readFileSync(file, 'utf8');
  writeFileSync(file, 'Dear diary');
  await phone.tap('Import');
  await phone.sees('The import failed. The file is not an export from Sjøslag.');
  for (const [text, answer] of [
    [whole.slice(0, 200), 'The end of the file is missing.'],
    [whole.replace('"system"', '"plaid"'), 'damaged at “settings.options.theme”'],
    [whole + ' '.repeat(21 << 20), 'too large'],
    [whole, 'Import this file?'],
  ]) {
    writeFileSync(file, text);
    await phone.tap('Try again');
    await phone.sees(answer);
  }
});

test('files that cannot be read are named, and are back at the next try', async () => {
  let clear: (() => void)[] = [];
  const stored = (folder: string): void => {
    withAll(folder);
    clear = ['settings.json', 'history.json'].map((name) => block(folder, name));
  };
  await using phone = await Phone.open({ size: [320, 568], stored });
  await phone.tap('Statistics');
  await phone.sees('Cannot read the settings and scores and the statistics right now.');
  expect(await faultsOn(phone)).toEqual([]);
  clear.forEach((unblock) => unblock());
  await phone.tap('Try again');
  await phone.sees(`${nb('statistics-games')} 14`);
  expect(await phone.control(nb('tryAgain'))).toBeNull();
});

test('a failed erasure says what is left, and is not called done until it is', async () => {
  await using phone = await Phone.open({ stored: (folder) => copyFrozen(folder, 'history.json') });
  block(phone.folder, 'history.json');
  await phone.tap('Settings', 'Erase everything', 'Erase');
  await phone.sees('Not erased yet: the statistics.');
  await phone.tap('Try again');
  expect(await phone.text()).not.toContain('Everything is erased.');
  rmSync(join(phone.folder, 'history.json'), { recursive: true });
  await phone.tap('Try again');
  await phone.sees('Everything is erased.');
  expect(await phone.control('Try again')).toBeNull();
});

test('a torn store is restored, a newer game is left alone, and the player is told', async () => {
  const stored = (folder: string): void => {
    renameSync(join(folder, 'settings.json'), join(folder, 'settings.good.json'));
    writeFileSync(join(folder, 'settings.json'), '{"options": {"le');
    writeFileSync(join(folder, 'game.json'), '{"version": 99}');
  };
  await using phone = await Phone.open({ options: { level: 'hard' }, stored });
  await phone.sees('restored from the last good copy');
  await phone.sees('A saved game is from a newer version');
  await phone.tap('OK');
  expect([await phone.control('OK'), (await phone.control('Hard'))?.isOn]).toEqual([null, true]);
});

test('when the game cannot be saved there is a warning, and play goes on', async () => {
  await using phone = await Phone.open({ play: inBattle });
  mkdirSync(join(phone.folder, 'game.json.tmp'));
  await phone.tap([WATERS, 'A1']);
  await phone.sees('Cannot save');
  rmdirSync(join(phone.folder, 'game.json.tmp'));
  await phone.fireAt('E7');
  expect(await phone.text()).not.toContain('Cannot save');
  expect(phone.record().shots.first).toEqual(['A1', 'E7']);
});
