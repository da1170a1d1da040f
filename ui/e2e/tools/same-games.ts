/**
 * Plays every preset at every level through two bridges with one seed: this machine's, and the one that
 * the arguments start. Every reply and every stored game must be the same. Run by `npm run check:release`.
 */
import assert from 'node:assert/strict';
import { LEVEL_MEANS, PRESETS } from '../../src/bindings';
import { removeFolder, scratchFolder, sql } from '../support/files';
import { missEvery } from '../support/games';
import { Script } from '../support/script';

const VOLLEYS_BETWEEN_HINTS = 12;

/** Gives the id of the finished game. */
async function playWithHints(script: Script): Promise<number> {
  const tactic = missEvery(1);
  await script.play(tactic, 0);
  while (await script.toNextTurn()) {
    await script.query('hint', { revision: script.view.revision });
    await script.fire(tactic, VOLLEYS_BETWEEN_HINTS);
  }
  assert(script.view.screen.kind === 'finished');
  return script.view.screen.id;
}

async function review(script: Script, game: number): Promise<void> {
  for (let from = 0; ;) {
    const { steps, summary } = await script.query('review', { game, side: 'second', from });
    if (summary) return;
    from += steps.length;
  }
}

async function transcript(command?: string[]): Promise<string[]> {
  const [folder, lines] = [scratchFolder(), [] as string[]];
  const playAll = async (script: Script): Promise<void> => {
    for (const preset of PRESETS) {
      for (const [level] of LEVEL_MEANS) {
        await script.change({ kind: 'editRules', edit: { preset } });
        await script.set({ level });
        const game = await playWithHints(script);
        if (preset === 'classic') await review(script, game);
        await script.toMenu();
      }
    }
    lines.push(...script.replies);
  };
  await Script.with(folder, playAll, command);
  lines.push(sql(folder, 'SELECT key, entry FROM games ORDER BY finished_at'));
  removeFolder(folder);
  return lines;
}

const [here, there] = await Promise.all([transcript(), transcript(process.argv.slice(2))]);
here.forEach((line, at) => assert.equal(there[at], line, `Reply or game ${at} differs.`));
assert.equal(there.length, here.length);
console.log(
  `${PRESETS.length * LEVEL_MEANS.length} games: all ${here.length} replies and records are the same.`,
);
