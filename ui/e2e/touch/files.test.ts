/** What the player is told of the stored data, and export and import. The bridge's "dialog" picks export.json. */
import { mkdirSync, readFileSync, renameSync, rmdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { holdDatabase, sql, withDatabase, withExport, withHistory } from '../support/files';
import { faultsOn } from '../support/inspect';
import { Phone } from '../support/phone';
import { inBattle } from '../support/script';

test('export, erase, import and undo, on the smallest screen', async () => {
  await using phone = await Phone.open({ size: [320, 568], stored: withHistory });
  await phone.tap('Settings', 'Export');
  await phone.sees('The file is saved.');
  await phone.tap('Erase everything', 'Erase');
  await phone.sees('Everything is erased.');

  await phone.tap('Import');
  await phone.sees(/Finished games 14 New here 14 Unfinished 0 .* Player 1 Games: 14/);
  await phone.tap('Back');
  expect(await phone.control('Undo import')).toBeNull();
  await phone.tap('Import', 'Import');
  await phone.sees('The file is imported.');
  await phone.tap('Undo import', 'Undo');
  await phone.sees('The import is undone.');
  expect(await phone.control('Undo import')).toBeNull();

  await phone.tap('Import', 'Import', 'Erase everything', 'Erase');
  expect((await phone.text()).match(/is (imported|undone|erased)/g)).toEqual(['is erased']);
});

test('the preview asks who an unnamed player is, and whom to bring if there are too many', async () => {
  const stored = (folder: string): void => {
    withHistory(folder);
    withExport(folder, ['', 'b', 'c', 'd', 'e', 'f', 'g', 'h']);
  };
  await using phone = await Phone.open({ stored });
  const canImport = async () => (await phone.control('Import'))?.isEnabled;
  await phone.tap('Settings', 'Import');
  expect([await phone.text('.obstacle'), await canImport()]).toEqual([
    'Who is Player 1 on this device?',
    false,
  ]);
  await phone.tap('Same as Player 2');
  expect([await phone.text('.obstacle'), await canImport()]).toEqual([
    expect.stringContaining('room for 8'),
    false,
  ]);
  await phone.page.getByRole('button', { name: 'Leave out' }).last().tap();
  await phone.tap('Import');
  await phone.sees('The file is imported.');
  await phone.tap('Menu', 'Statistics', 'Player 2');
  await phone.sees(
    /Player 1 Player 2 b c d e f g Medals.* AGAINST THE COMPUTER Games 1 .* AGAINST PEOPLE Games 6/,
  );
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
    [whole.replace('"system"', '"plaid"'), 'damaged at “data.settings.options.theme”'],
    [whole, 'Import this file?'],
  ]) {
    writeFileSync(file, text);
    await phone.tap('Try again');
    await phone.sees(answer);
  }
});

test('an export that does not read back is not called saved', async () => {
  await using phone = await Phone.open();
  const file = join(phone.folder, 'export.json');
  symlinkSync('/dev/null', file);
  await phone.tap('Settings', 'Export');
  await phone.sees('The export failed. The file was not saved whole.');
  expect(await phone.text()).not.toContain('The file is saved.');
  rmSync(file);
  await phone.tap('Try again');
  await phone.sees('The file is saved.');
});

test('data that cannot be read, or is newer, is told of, and is back at the next try', async () => {
  // A folder in a file's place cannot be read, even by root.
  const stored = (folder: string): void => {
    withDatabase(folder);
    sql(folder, 'PRAGMA user_version = 99');
    renameSync(join(folder, 'sjoslag.db'), join(folder, 'away'));
    mkdirSync(join(folder, 'sjoslag.db'));
  };
  await using phone = await Phone.open({ size: [320, 568], stored });
  await phone.sees('The game could not be opened. The system denies access.');
  rmdirSync(join(phone.folder, 'sjoslag.db'));
  renameSync(join(phone.folder, 'away'), join(phone.folder, 'sjoslag.db'));
  await phone.tap('Try again');
  await phone.sees('from a newer version of Sjøslag. Update the app.');
  expect(await faultsOn(phone)).toEqual([]);
  sql(phone.folder, 'PRAGMA user_version = 1');
  await phone.tap('Try again');
  await phone.sees('Blå');
});

test('a failed erasure says so, and is not called done until it is', async () => {
  await using phone = await Phone.open({ stored: withHistory });
  const stuck = join(phone.folder, 'sjoslag.damaged-1.db');
  mkdirSync(stuck);
  await phone.tap('Settings', 'Erase everything', 'Erase', 'Try again');
  await phone.sees('Not everything could be erased.');
  expect(await phone.text()).not.toContain('Everything is erased.');
  rmdirSync(stuck);
  await phone.tap('Try again');
  await phone.sees('Everything is erased.');
  expect(await phone.control('Try again')).toBeNull();
});

test('when the game cannot be saved there is a warning, and play goes on', async () => {
  await using phone = await Phone.open({ play: inBattle });
  const letGo = await holdDatabase(phone.folder);
  await phone.fireAt('A1');
  await phone.fireAt('E7');
  await phone.waitForTurn();
  await phone.sees('Cannot save. Another program');
  await letGo();
  await phone.tap('Try again');
  expect(await phone.text()).not.toContain('Cannot save');
  expect(phone.record().shots.first).toEqual(['A1', 'E7']);
});

test('a long list of games comes a page at a time, and tells of a damaged one', async () => {
  await using phone = await Phone.open({ stored: withHistory });
  await phone.tap('Settings', 'Export');
  const file = join(phone.folder, 'export.json');
  const stored = JSON.parse(readFileSync(file, 'utf8'));
  for (const [at, game] of stored.data.games.entries()) game.key = game.played.id = at;
  writeFileSync(file, JSON.stringify(stored));
  await phone.tap('Import', 'Import');
  sql(phone.folder, "UPDATE games SET entry = 'x' WHERE key = 0");
  await phone.tap('Menu', 'Statistics');
  const rows = [await phone.page.getByRole('button', { name: /Game \d/ }).count()];
  while (await phone.control('Show more')) {
    await phone.tap('Show more');
    rows.push(await phone.page.getByRole('button', { name: /Game \d/ }).count());
  }
  expect(rows).toEqual([6, 20, 27]);
  await phone.sees('A damaged game is left out.');
});
