/** Plays hunts, and walks through their screens in any language. */
import type { Translate } from '../../src/i18n/translator';
import type { Phone } from './phone';
import { until, type Player } from './player';
import { takeShot, visitor } from './tour';

/** Quick, with ships at G2-G5, A4-C4 and B7-C7. */
export const QUICK_CODE = '2QDB-P4TE-XFYC';

/** From now on the page's clock stands at `time`, and its timers run as usual. */
export function setClock(phone: Phone, time: string): Promise<void> {
  return phone.page.clock.setFixedTime(time);
}

export async function fireAt(player: Player, t: Translate, cells: string[]): Promise<void> {
  for (const cell of cells) {
    await takeShot(player, t, cell);
    await until('the answer', () => player.record().shots.first.includes(cell));
  }
}

export async function missTimes(player: Player, t: Translate, times: number): Promise<void> {
  await player.waitForTurn();
  const ships = player.record().fleets.second;
  const water = (await player.targets()).filter((cell, at) => !ships.includes(cell) && at % 3 === 0);
  await fireAt(player, t, water.slice(0, times));
}

export async function sinkTheRest(player: Player, t: Translate): Promise<void> {
  await player.waitForTurn();
  const { fleets, shots } = player.record();
  await fireAt(
    player,
    t,
    fleets.second.filter((cell) => !shots.first.includes(cell)),
  );
  await player.enabled(t('hunt-copy'));
}

export async function huntTour(
  player: Player,
  t: Translate,
  look: (screen: string) => Promise<void>,
): Promise<void> {
  const visit = visitor(player, look);

  await visit('hunt-start', t('hunt-next', { shots: 0 }), t('todaysSea'));
  await missTimes(player, t, 3);
  await fireAt(player, t, player.record().fleets.second.slice(0, 6));
  await look('hunt');
  await visit('hunt-rules', t('hunt-rule'), t('rulesAndMore'));
  await visit('menu-with-hunt', t('menu-continue'), t('close'), t('menu'));
  await player.tap(t('todaysSea'));
  await sinkTheRest(player, t);
  await look('hunt-result');
  await visit('hunt-review', t('review-topics-luck'), t('finished-review'));
  await visit('hunt-shots', t('review-skill', { share: '' }), t('review-shotByShot'));

  await visit('challenge', t('challenge-about'), t('back'), t('back'), t('menu'), t('challenge'));
  await player.tap(t('challenge-enter'));
  await player.fill(t('challenge-enter'), QUICK_CODE.replace('X', 'K'));
  await visit('bad-code', t('badCode-mistyped'), t('menu-start'));
  await player.fill(t('challenge-enter'), QUICK_CODE);
  await player.tap(t('menu-start'));
  await sinkTheRest(player, t);
  await look('challenge-result');
  await visit('challenge-placing', t('placing-complete'), t('challenge-sendBack'), t('placing-random'));
  await player.tap(t('placing-ready'));
  await player.sees(new RegExp(`${t('levels-admiral')} \\d`));
  await look('challenge-made');
  await visit('medals', t('medals-note'), t('editor-done'), t('statistics'));
}
