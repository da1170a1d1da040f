// Runs every language's texts through Hunspell. It stands apart from `npm run check`, which needs no Linux.
import { prepareToSpell } from './lib/prepare.js';
import { run } from './lib/run.js';

prepareToSpell();
run(['npx', 'vitest', 'run', '--project=spelling']);
