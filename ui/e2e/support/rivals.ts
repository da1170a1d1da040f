/** Games with somebody who is elsewhere. */
import type { Move } from '../../src/bindings';
import { removeFolder, scratchFolder, writeOptions } from './files';
import { missEvery, QUICK, type Tactic } from './games';
import { Script, type Play } from './script';

/** Gives the code of the letter on the screen, which is then sent. */
export async function send(script: Script): Promise<string> {
  await script.change({ kind: 'markAsSent' });
  const { screen } = script.view;
  if (!('letter' in screen) || !screen.letter) throw new Error(`There is no letter on ${screen.kind}.`);
  return screen.letter.code;
}

export async function invite(script: Script): Promise<string> {
  await script.toMenu();
  await script.act({ go: { kind: 'newDuel' } });
  await script.toNextTurn();
  return send(script);
}

/** Opens a letter, and plays on to the next. */
export async function reply(script: Script, letter: string, tactic: Tactic = missEvery(2)): Promise<string> {
  await script.enter(letter);
  await script.fire(tactic);
  return send(script);
}

/** On a new device of their own, under the rules of Quick. */
export async function asFriend<T>(
  name: string,
  seed: number,
  use: (script: Script) => Promise<T>,
): Promise<T> {
  const folder = scratchFolder();
  writeOptions(folder, { names: { first: name, second: '' }, rules: QUICK });
  let result!: T;
  await Script.with(folder, async (script) => void (result = await use(script)), undefined, seed);
  removeFolder(folder);
  return result;
}

/** Gul has answered the player's invitation, and the battle is on. */
export const answered: Play = async (script) => {
  const invitation = await invite(script);
  await script.enter(await asFriend('Gul', 2, (friend) => reply(friend, invitation)));
};

/** The player has answered Gul's invitation, and the result has come. */
export const watching: Play = (script) =>
  asFriend('Gul', 2, async (friend) =>
    script.enter(await reply(friend, await reply(script, await invite(friend)))),
  );

/** On own boards against Gul, with the carrier on A1, after these `moves`. */
export const calling =
  (...moves: Move[]): Play =>
  async (script) => {
    await script.set({ opponent: 'person' }, { ownBoards: true });
    await script.change({ kind: 'nameRival', name: 'Gul' });
    await script.act({ go: { kind: 'start', discard: true } });
    for (const cell of ['A1', 'D3', 'B5', 'G7', 'C9', 'J2', 'H5', 'A7'])
      if (script.view.screen.kind === 'placing' && !script.view.screen.isReady)
        await script.act({ place: { kind: 'put', cell } });
    await script.act({ place: { kind: 'ready' } }, ...moves.map((move) => ({ move })));
  };
