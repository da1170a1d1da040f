/** Walks through every screen of the app, in any language, and stops at each for a `look`. */
import type { Translate } from '../../src/i18n/translator';
import { copyFrozen, writeHabits } from './files';
import { OWN, until, WATERS, type Player } from './player';

/** Gives a folder the frozen history and some habits, so that the statistics have something to show. */
export function withHistory(folder: string): void {
  copyFrozen(folder, 'history.json');
  writeHabits(folder);
}

/** Waits for the turn, taps the cell, and confirms the shot where that is asked for. */
export async function takeShot(player: Player, t: Translate, cell: string): Promise<void> {
  await player.waitForTurn();
  await player.tapCell(WATERS, cell);
  if (await player.control(t('battle-fire'))) await player.tap(t('battle-fire'));
}

/** Gives a function that makes the `taps`, waits for a `sign` of the screen, and has a `look`. */
export function visitor(player: Player, look: (screen: string) => Promise<void>) {
  return async (screen: string, sign: string, ...taps: string[]): Promise<void> => {
    await player.tap(...taps);
    await player.sees(sign);
    await look(screen);
  };
}

export async function tour(
  player: Player,
  t: Translate,
  look: (screen: string) => Promise<void>,
): Promise<void> {
  const visit = visitor(player, look);
  async function shoot(cell: string | undefined): Promise<void> {
    await takeShot(player, t, cell ?? '');
    await until('the answer', async () => !(await player.targets()).includes(cell ?? ''));
  }
  const water = (side: 'first' | 'second'): string[] =>
    ['B2', 'E5', 'H8', 'C7', 'G3', 'I5', 'D9', 'J1', 'A10', 'F1'].filter(
      (cell) => !player.record().fleets[side].includes(cell),
    );
  const [carrier, skill] = [t('shipName', { length: 5 }), t('review-skill', { share: '' })];
  const iAm = (number: number): string => t('handover-take', { name: t('player', { number }) });

  await look('menu');
  await visit('settings', t('settings-confirmShots'), t('settings'));
  await visit('question', t('settings-eraseEverything-warning'), t('settings-eraseEverything'));
  await visit('help', t('help'), t('cancel'), t('menu'), t('help'));
  await visit('licences', 'Apache 2.0', t('help-licences-title'));
  await visit('statistics', t('statistics-streak'), t('back'), t('menu'), t('statistics'));
  await visit('rules', t('presets-salvo-about'), t('menu'), t('menu-changeRules'));

  await player.tap(t('editor-done'), t('menu-start'));
  await player.tapCell(OWN, 'B2');
  await player.sees(t('placing-ships', { count: 4 }));
  await player.tapCell(OWN, 'C2');
  await visit('placing', t('placing-piece-across', { piece: carrier }));
  await player.tap(t('placing-random'), t('placing-ready'));
  await player.enabled(t('battle-hint'));
  const ships = player.record().fleets.second;
  for (const cell of [...water('second').slice(0, 4), ...ships.slice(5, 11)]) await shoot(cell);
  await player.enabled(t('battle-hint'));
  await look('battle');
  await visit('hint', '%', t('battle-hint'));
  await visit('rules-card', t('rulesCard-oneShot'), t('rulesAndMore'));
  await player.tap(t('close'));
  for (const cell of [...ships.slice(0, 5), ...ships.slice(11)]) await shoot(cell);
  await visit('won', t('finished-won', { who: 'you', name: '' }));
  await visit('review', t('review-topics-praise'), t('finished-review'));
  await player.tap(t('review-shotByShot'));
  await player.sees(skill);
  await visit('shots', t('review-shot', { number: 9, cell: '' }), ...Array(8).fill(t('review-next')));
  await player.tap(t('review-shotsOf', { who: 'computer', name: '' }));
  await player.sees(t('review-didItCheat'));
  await player.sees(skill);
  await visit(
    'did-it-cheat',
    t('review-noCheating'),
    ...((await player.control(t('review-didItCheat'))) ? [t('review-didItCheat')] : []),
  );
  if (await player.control(t('close'))) await player.tap(t('close'));

  await visit('menu-for-two', t('menu-modes-table'), t('back'), t('back'), t('menu'), t('twoPlayers'));
  await visit('players', t('players-uncounted'), t('players-change'));
  await visit('head-start', t('headStart-about'), t('headStart'));
  await visit('add-player', t('players-add'), t('cancel'), t('players-add'));
  await player.tap(t('back'), t('menu'));
  await visit('handover', t('handover-title'), t('menu-start'), t('placing-random'), t('placing-ready'));
  await player.tap(iAm(2), t('placing-random'), t('placing-ready'), iAm(1));
  await player.waitForTurn();
  await shoot(player.record().fleets.second[0]);
  await visit('end-turn', t('battle-endYourTurn'));
  await visit('handover-with-shots', iAm(2), t('battle-endTurn'));
  await visit('recap', t('battle-turn', { who: 'you', name: '' }), iAm(2));
  await visit('gave-up', t('finished-playAgain'), t('rulesAndMore'), t('battle-giveUp'), t('battle-giveUp'));

  await player.tap(t('menu'));
  await player.choose(t('menu-modes-table'));
  await player.tap(
    t('menu-start'),
    t('placing-random'),
    t('placing-ready'),
    iAm(2),
    t('placing-random'),
    t('placing-ready'),
  );
  await player.waitForTurn();
  await shoot(player.record().fleets.second[0]);
  await player.waitForTurn();
  await look('table');
  await visit('who-gives-up', t('battle-whoGivesUp'), t('rulesAndMore'), t('battle-giveUp'));
  await player.tap(t('cancel'), t('menu'), t('computer'), t('menu-start'), t('menu'));
  await visit('menu-with-games', t('menu-continue'));
  await visit('saved-games', t('saved-about'), t('saved-others'));
}
